(function () {
  "use strict";

  const byId = (id) => document.getElementById(id);
  const form = byId("sign-in");

  function findProblem() {
    if (!byId("email").validity.valid) return "Enter an email address.";
    if (byId("password").value.length < 8) return "The password needs 8 characters or more.";
    return "";
  }

  function setSignedIn(signedIn) {
    form.reset();
    form.hidden = signedIn;
    byId("signed-in").hidden = !signedIn;
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const problem = findProblem();
    byId("problem").textContent = problem;
    if (problem) return;
    byId("greeting").textContent = `Signed in as ${byId("email").value}`;
    setSignedIn(true);
  });
  let popup = null;
  byId("use-demo-id").addEventListener("click", () => {
    popup = window.open("demo-id.html", "demo-id", "width=390,height=600");
  });
  window.addEventListener("message", (event) => {
    // A pop-up that has closed may be gone from its message, so only the origin is checked.
    const isOwn = event.origin === location.origin || location.protocol === "file:";
    if (!popup || !isOwn || !event.data || typeof event.data.name !== "string") return;
    byId("greeting").textContent = `Signed in as ${event.data.name}`;
    setSignedIn(true);
  });
  byId("sign-out").addEventListener("click", () => setSignedIn(false));
})();
