// Takes the colour profile out of a PNG or a JPEG, so that it decodes to the numbers in the file,
// which are what the command line reads. Safari ignores the option that asks for them.
//
// On the way this finds a file that is cut short, of which Safari would decode half in silence.

const PNG_COLOUR_CHUNKS = ["iCCP", "cICP", "gAMA", "cHRM"];
const HDR_CURVES = [16, 18]; // PQ and HLG: such numbers are no picture until they are converted
const JPEG = { marker: 0xff, profile: 0xe2, scan: 0xda, end: 0xd9 };

// Returns a Blob, or null if the file is cut short. Other formats are returned as they are.
export async function withoutProfile(file, format) {
  const findCuts = { PNG: cutsInPng, JPEG: cutsInJpeg }[format];
  if (!findCuts) return file;
  const cuts = findCuts(new DataView(await file.arrayBuffer()));
  if (!cuts) return null;
  const edges = [0, ...cuts.flat(), file.size];
  const kept = Array.from({ length: cuts.length + 1 }, (_, i) =>
    file.slice(edges[2 * i], edges[2 * i + 1]));
  return new Blob(kept);
}

function cutsInPng(bytes) {
  const cuts = [];
  let isHdr = false;
  for (let at = 8; at + 12 <= bytes.byteLength; ) {
    const end = at + 12 + bytes.getUint32(at);
    const type = String.fromCharCode(...new Uint8Array(bytes.buffer, at + 4, 4));
    if (type === "IEND") return isHdr ? [] : cuts;
    if (PNG_COLOUR_CHUNKS.includes(type)) cuts.push([at, end]);
    isHdr ||= type === "cICP" && HDR_CURVES.includes(bytes.getUint8(at + 9));
    at = end;
  }
  return null;
}

function cutsInJpeg(bytes) {
  const cuts = [];
  let at = 2;
  while (at + 4 <= bytes.byteLength && bytes.getUint8(at) === JPEG.marker) {
    const type = bytes.getUint8(at + 1);
    if (type === JPEG.scan) break;
    const end = type === JPEG.marker ? at + 1 : at + 2 + bytes.getUint16(at + 2); // or padding
    if (type === JPEG.profile) cuts.push([at, end]);
    at = end;
  }
  for (let last = bytes.byteLength - 1; last > at; last--) {
    if (bytes.getUint8(last) === JPEG.end && bytes.getUint8(last - 1) === JPEG.marker) return cuts;
  }
  return null;
}
