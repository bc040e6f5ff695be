import { SNAPSHOT, type SnapshotParams } from "../generated/params";
import { readParams } from "./params";

export type Options = Omit<SnapshotParams, "includePlainTree">;

export const defaultOptions = (changes: Partial<Options> = {}): Options => readParams(changes, SNAPSHOT);
