// The loader that Emscripten writes. web/core/CMakeLists.txt names what it exports.

export interface Module {
  _cubestar_call(name: number, given: number): number;
  _free(address: number): void;
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;
}

export default function load(options: {
  wasmMemory: WebAssembly.Memory;
  helpers: number;
  onReport: (event: string) => boolean;
}): Promise<Module>;
