/** A failed call. */
export class GipfError extends Error {
  override readonly name = "GipfError";

  constructor(
    /** One of the service's reasons, or the client's own UNAVAILABLE, DEADLINE_EXCEEDED or UNKNOWN. */
    readonly reason: string,
    message: string,
    /** Such as `rule` and `move` for ILLEGAL_MOVE. */
    readonly metadata: Record<string, string> = {},
  ) {
    super(message);
  }

  /** Whether the service has judged the request, so that sending it again would not help. */
  get isRefusal(): boolean {
    return !["UNAVAILABLE", "DEADLINE_EXCEEDED", "OVERLOADED", "INTERNAL", "UNKNOWN"].includes(this.reason);
  }
}
