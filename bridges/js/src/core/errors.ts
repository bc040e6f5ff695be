/** A refusal that goes to the host as an error reply. */
export class Refusal {
  constructor(
    public code: string,
    public message: string,
  ) {}
}

export function refuse(code: string, message: string): never {
  throw new Refusal(code, message);
}
