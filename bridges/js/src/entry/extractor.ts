import { reply } from "../core/serve";
import { snapshot } from "../snapshot";

export const main = (_method: string, params: unknown): string => reply(snapshot, params);
