import type { ErrorCode } from "../generated/errors";

/** A refusal that goes to the host as an error reply. */
export class Refusal {
  constructor(
    public code: ErrorCode,
    public message: string,
  ) {}
}

export function refuse(code: ErrorCode, message: string): never {
  throw new Refusal(code, message);
}
