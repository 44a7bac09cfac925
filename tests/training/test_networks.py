import numpy as np
import pytest

torch = pytest.importorskip("torch")
pytest.importorskip("onnx")

from training.convolution import Convolution  # noqa: E402
from training.model_file import export, start_from  # noqa: E402
from training.nets import NETS  # noqa: E402
from training.samples import WINDOWS  # noqa: E402
from training.train import MODELS  # noqa: E402
from wordtrace.vision import network  # noqa: E402
from wordtrace.vision.slicing import normalise  # noqa: E402


def error(ours, theirs):
    return float((ours - theirs).norm() / theirs.norm())


@pytest.mark.parametrize(
    ("kernel", "stride", "padding"),
    [((5, 5), 2, (2, 2)), ((3, 3), 2, (1, 1)), ((3, 3), 1, (1, 1)), ((6, 1), 1, (0, 0))],
)
def test_the_fast_convolution_matches_conv2d_forwards_and_backwards(kernel, stride, padding):
    torch.manual_seed(0)
    fast, plain = (
        kind(3, 5, kernel, stride, padding, bias=False) for kind in (Convolution, torch.nn.Conv2d)
    )
    plain.load_state_dict(fast.state_dict())
    maps = torch.randn(4, 3, 9, 12, requires_grad=True)
    weights = torch.randn_like(plain(maps))
    results = []
    for layer in (fast, plain):
        output = layer(maps)
        results.append([output, *torch.autograd.grad(output, (maps, layer.weight), weights)])
    for ours, theirs in zip(*results, strict=True):
        assert error(ours.detach(), theirs.detach()) < 0.01  # bfloat16 keeps 8 bits


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("name", NETS)
def test_resuming_from_a_shipped_model_and_exporting_gives_it_back(name, tmp_path):
    window, net = WINDOWS[name], NETS[name]()
    patches = np.random.default_rng(0).integers(
        256, size=(32, window.height, window.width), dtype=np.uint8
    )
    batch, shipped = torch.from_numpy(normalise(patches)), torch.tensor(network.run(name, patches))
    start_from(net, MODELS / f"{name}.onnx", batch)
    export(net, window, tmp_path / "again.onnx")
    start_from(again := NETS[name](), tmp_path / "again.onnx", batch)
    assert error(again.eval()(batch).detach(), shipped) < 0.03
