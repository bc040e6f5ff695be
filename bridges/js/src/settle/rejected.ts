// A form that the browser refused to submit. Its message shows in a bubble that is no part of the page.
import { focusedElement, matches, type Root } from "../core/dom";
import { session } from "../core/shared";
import { table } from "../core/strings";
import { listen, type Stop } from "../live/watcher";
import { type AxNode, eachNode } from "../tree/node";

export class Rejections {
  private events: Event[] = [];
  private fields: HTMLInputElement[] = [];

  watch(root: Root, onRejection: () => void): Stop {
    return listen(root, "invalid", (event) => {
      this.events.push(event);
      this.fields.push(event.target as HTMLInputElement);
      onRejection();
    });
  }

  /** Marks the fields in the tree, with the browser's message as their description. Gives how many there are. */
  mark(tree: AxNode, subject?: Element): number {
    const fields = this.fields.filter((field, i) => !this.events[i].defaultPrevented && !field.validity?.valid);
    // A page's own checkValidity() sends the same event, but shows nothing and moves no focus.
    const submits = !!subject && matches(subject, "button,[type=submit],[type=image]");
    if (!submits && !fields.includes(focusedElement() as HTMLInputElement)) return 0;
    const state = session();
    for (const field of fields) (state.rejected ||= new WeakMap()).set(field, true);
    eachNode(tree, (node) => {
      const field = node.item.el as HTMLInputElement;
      if (!node.interactive || !fields.includes(field)) return;
      // The table of states is shared with the kept reading.
      node.state = Object.assign(table<true>(), node.state, { invalid: true });
      // Other messages may quote the value.
      if (!node.item.secret || field.validity.valueMissing) node.description = field.validationMessage;
    });
    return fields.length;
  }
}
