// The bundler puts a module's bytes here, in base 64.
declare module "*.wasm" {
    const base64: string;
    export default base64;
}
