"""Writes a network as ONNX, and takes the weights of such a file back to train on from them."""

from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

from wordtrace.vision.slicing import Window

FILTER_SIZE = 0.1
"""The root mean square at which training leaves a filter that batch normalisation follows."""


def export(net: nn.Module, window: Window, file: Path) -> None:
    """Write the network. Weights keep bfloat16's precision, so the file compresses to half."""
    torch.onnx.export(
        net.eval(),
        (torch.zeros(2, 1, window.height, window.width),),
        file,
        dynamo=False,
        input_names=["patches"],
        dynamic_axes={"patches": {0: "count"}},
        opset_version=13,
    )
    model = onnx.load(file)
    for stored in model.graph.initializer:
        if len(stored.dims) > 1:
            stored.raw_data = _tensor(stored).bfloat16().float().numpy().tobytes()
    onnx.save(model, file)


def start_from(net: nn.Module, file: Path, batch: Tensor) -> None:
    """Give `net` the weights in an exported file, as far as its layers have the same sizes.

    A wider hidden layer keeps random weights in its new units, and an output layer of another size
    is left as it is. Export folds each batch normalisation into the convolution before it, so
    they are parted again by what the convolution gives on `batch`.
    """
    graph = onnx.load(file).graph
    stored = {tensor.name: _tensor(tensor) for tensor in graph.initializer}
    weighted = [node for node in graph.node if node.op_type in ("Conv", "MatMul", "Gemm")]
    modules = [module for module in net.modules() if not list(module.children())]
    layers = [module for module in modules if isinstance(module, nn.Conv2d | nn.Linear)]
    net.eval()
    with torch.no_grad():
        for name, own in net.state_dict().items():
            if name in stored and stored[name].shape == own.shape:
                own.copy_(stored[name])
            elif name in stored and name.rpartition(".")[0] != _name(net, layers[-1]):
                own[: len(stored[name])] = stored[name]
        for layer, node in zip(layers[:-1], weighted, strict=False):
            weight = stored[node.input[1]]
            if isinstance(layer, nn.Linear):
                layer.weight[: weight.shape[1]] = weight.T
            else:
                norm = modules[modules.index(layer) + 1]
                _unfold(net, layer, norm, weight, stored[node.input[2]], batch)
    net.train()


def _unfold(
    net: nn.Module, layer: nn.Conv2d, norm: nn.Module, weight: Tensor, bias: Tensor, batch: Tensor
) -> None:
    """Set a convolution and its normalisation so that together they do as the folded one did."""
    scale = weight.square().mean((1, 2, 3)).sqrt().clamp(min=1e-8) / FILTER_SIZE
    layer.weight.copy_(weight / scale.view(-1, 1, 1, 1))
    outputs: list[Tensor] = []
    with layer.register_forward_hook(lambda _layer, _inputs, output: outputs.append(output)):
        net(batch)
    variance, mean = torch.var_mean(outputs[0], (0, 2, 3))
    state = norm.state_dict()
    state["running_mean"].copy_(mean)
    state["running_var"].copy_(variance)
    state["weight"].copy_(scale * variance.sqrt())
    state["bias"].copy_(bias + scale * mean)


def _name(net: nn.Module, layer: nn.Module) -> str:
    return next(name for name, module in net.named_modules() if module is layer)


def _tensor(stored: onnx.TensorProto) -> Tensor:
    return torch.from_numpy(np.array(numpy_helper.to_array(stored)))
