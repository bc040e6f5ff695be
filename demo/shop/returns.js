(function () {
  "use strict";

  const input = document.getElementById("photo");
  const status = document.getElementById("photo-status");

  document.getElementById("add-photo").addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const file = input.files[0];
    const picture = new Image();
    picture.onload = () => (status.textContent = `Added ${file.name}, ${picture.width} by ${picture.height} pixels.`);
    picture.onerror = () => {
      status.textContent = "That is no picture.";
      console.error(`Can't decode ${file.name}`);
    };
    status.textContent = "";
    picture.src = URL.createObjectURL(file);
    input.value = "";
  });
})();
