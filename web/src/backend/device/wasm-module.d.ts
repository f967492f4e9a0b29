/** From vite.config.js. There is no `url` if the module could not be built. */
declare module "wasm:module" {
  export const url: string | null;
  export const size: number;
}
