// What a read learns of an element that can change with no mutation of it. A kept reading asks each such thing again.
import type { Item } from "./item";

type Question<T> = (item: Item) => T;

/** An item's facts are a linked list, as most items have only a few. */
export interface Fact {
  question: Question<unknown>;
  answer: unknown;
  next?: Fact;
}

function find(fact: Fact | undefined, question: Question<unknown>): Fact | undefined {
  while (fact && fact.question !== question) fact = fact.next;
  return fact;
}

/** For a question that only the element's computed style answers. It is asked once an item. */
export const styleFact =
  <T>(question: Question<T>): Question<T> =>
  (item) => {
    const known = find(item.styleFacts, question);
    if (known) return known.answer as T;
    const answer = question(item);
    item.styleFacts = { question, answer, next: item.styleFacts };
    return answer;
  };

/** The same for a question about its size, its handlers or other elements. */
export const pageFact =
  <T>(question: Question<T>): Question<T> =>
  (item) => {
    const known = find(item.pageFacts, question);
    if (known) return known.answer as T;
    const answer = question(item);
    item.pageFacts = { question, answer, next: item.pageFacts };
    return answer;
  };

export function stillHold(item: Item, facts: Fact | undefined): boolean {
  for (let fact = facts; fact; fact = fact.next) if (fact.question(item) !== fact.answer) return false;
  return true;
}
