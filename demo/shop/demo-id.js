// The pop-up of an identity provider: it tells its opener who has signed in, and closes.
document.getElementById("demo-id").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!window.opener) {
    document.getElementById("problem").textContent = "This app shows no pop-ups. Go back, and use your email.";
    return;
  }
  // A file has no origin to name.
  const shop = location.protocol === "file:" ? "*" : location.origin;
  window.opener.postMessage({ name: document.getElementById("name").value }, shop);
  window.close();
});
