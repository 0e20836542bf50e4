/** Thrown to unwind, as an error is. It takes no stack trace, which would cost more than most commands. */
export class Signal implements Error {
  readonly name = 'Signal';

  constructor(readonly message = '') {}
}
Object.setPrototypeOf(Signal.prototype, Error.prototype);
