// Why an HTTP request failed or a typed code is no good. The home page loads this, and none of a table's words.
import { ApiError } from '@monster-trainer/client/core';
import { CODE_LENGTH, type TypedCode } from '@monster-trainer/protocol/table';

export const NAME_MISSING = 'Type a name first.';
export const NOT_ANSWERING = 'The server is not answering. Still trying.';

export const wordFailure = (error: unknown): string =>
  error instanceof ApiError ? error.message : 'The server cannot be reached. Check your connection and try again.';

export const wordCodeProblem = (typed: Exclude<TypedCode, { code: string }>): string =>
  typed.problem === 'length'
    ? `A code has ${CODE_LENGTH} letters and digits, and this has ${typed.length}.`
    : `Codes never have “${typed.character}” in them. They use only some Latin letters and digits.`;
