// Generated from protocol/ by `make generate`. Do not edit.

export const OWN_WORTH = 1.0;
export const NEAR_WORTH = 0.7;
export const TITLE_WORTH = 0.5;
export const NON_BUTTON_SHARE = 0.7;
export const REACH = 25;
export const MAX_GOAL = 2000;
export const MIN_CHARS = 300;
export const LABEL_LENGTH = 60;
export const PIECE_LENGTH = 50;
export const CONTEXT_LENGTH = 110;

export const CARD_ROLES = ["row", "listitem", "article"];
export const FUNCTION_WORDS = ["a", "an", "and", "are", "as", "at", "be", "by", "for", "from", "is", "it", "its", "of", "or", "that", "the", "then", "this", "to", "with"];
export const NEGATIONS = ["not", "never", "without", "except", "rather than", "instead of"];
export const NUMERALS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

export const UNSPACED = "\\u0e00-\\u0e7f\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af";
export const STEM = "^(.{3,}?)(?:ing|ed|es|e)$|^(.{2,}[^s])s$";
