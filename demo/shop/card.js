// A payment provider's form. The shop hears that the payment was made, and never the card's number.
document.getElementById("card").addEventListener("submit", (event) => {
  event.preventDefault();
  const isWhole = /^\d{16}$/.test(document.getElementById("number").value.replace(/\s/g, ""));
  document.getElementById("problem").textContent = isWhole ? "" : "A card number has 16 digits.";
  if (isWhole) setTimeout(() => parent.postMessage("paid", "*"), 300);
});
