// build.mjs supplies these modules.
declare module "bundle:*" {
  const text: string;
  export default text;
}

declare module "function:runtime" {
  export default function runtime(method: string, params: object): string;
}
