// Keeps Pyodide off wasm-gc in WebKit, where it crashes the page on iOS 18 (WebKit bug 293113).
// Pyodide compiles one small wasm-gc module to call C functions, and uses plain JavaScript if that fails.
const CALL_MODULE = "trampoline_call";

/** All of WebKit, since an iPad calls itself a Mac, and a worker cannot ask whether it has a touch screen. */
export const isWebKit = () =>
  /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);

export function avoidWasmGcInWebKit(onAvoided: () => void) {
  if (!isWebKit()) return;
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (!new TextDecoder().decode(bytes).includes(CALL_MODULE)) return new Module(bytes);
      onAvoided();
      throw new WebAssembly.CompileError("wasm-gc is not used in WebKit");
    },
  });
}
