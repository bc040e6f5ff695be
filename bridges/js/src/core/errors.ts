/** A refusal that goes to the host as an error reply. */
export class Refusal {
  constructor(
    public code: string,
    public message: string,
    public details?: object,
  ) {}
}

export function refuse(code: string, message: string, details?: object): never {
  throw new Refusal(code, message, details);
}
