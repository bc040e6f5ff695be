"""An app that stores something in each place that it can, and tells which of them were not empty."""

from support.server import Server

EVERYTHING = "Found: local session cookie cache database"
NOTHING = "Found:"
_APP = """<!doctype html><meta name=viewport content=width=device-width><h1 id=found></h1>
<button onclick="store()">Store</button><script>
let database;
const open = indexedDB.open("cart");
const isNew = new Promise((resolve) => {
  open.onupgradeneeded = () => open.result.createObjectStore("items");
  open.onsuccess = () => {
    database = open.result;
    database.transaction("items").objectStore("items").count().onsuccess = ({target}) => resolve(!target.result);
  };
});
Promise.all([caches.has("pictures"), isNew]).then(([cache, isNew]) => {
  const [local, session, cookie] = [localStorage.length, sessionStorage.length, document.cookie];
  const places = {local, session, cookie, cache, database: !isNew};
  found.textContent = ["Found:", ...Object.keys(places).filter((name) => places[name])].join(" ");
});
async function store() {
  sessionStorage.step = document.cookie = "user=kim";
  addEventListener("pagehide", () => (localStorage.cart = "tea"));
  await caches.open("pictures");
  const change = database.transaction("items", "readwrite");
  change.objectStore("items").put("tea", 1);
  change.oncomplete = () => (found.textContent = location.hash = "Stored");
}
</script>"""


def serve_storing_app(server: Server) -> str:
    return server.add(_APP)
