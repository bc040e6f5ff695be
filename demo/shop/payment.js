(function () {
  "use strict";

  // The two names of one machine are two origins, so one server can play the payment provider too.
  const otherName = { localhost: "127.0.0.1", "127.0.0.1": "localhost" }[location.hostname];
  if (!otherName || location.protocol !== "http:") return;
  const form = new URL("card.html", location.href);
  form.hostname = otherName;

  const button = document.getElementById("by-card");
  const frame = Object.assign(document.createElement("iframe"), { id: "payment", title: "Payment", src: form.href });

  function showForm(shows) {
    button.hidden = shows;
    if (shows) button.before(frame);
    else frame.remove();
  }

  showForm(false);
  button.addEventListener("click", () => showForm(true));
  document.getElementById("checkout").addEventListener("click", () => showForm(false));
  window.addEventListener("message", (event) => {
    if (event.origin !== form.origin || event.data !== "paid") return;
    showForm(false);
    document.getElementById("place").click();
  });
})();
