customElements.define(
  "help-chat",
  class extends HTMLElement {
    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      root.appendChild(document.importNode(document.getElementById("chat").content, true));
      const input = root.querySelector("input");

      root.querySelector("form").addEventListener("submit", (event) => {
        event.preventDefault();
        if (!input.value.trim()) return;
        this.post(`You: ${input.value}`);
        this.post("Shop: This is a demo, so nothing will be shipped.");
        input.value = "";
      });
    }

    post(text) {
      this.shadowRoot.querySelector("[role=log]").appendChild(document.createElement("p")).textContent = text;
    }
  },
);
