import { reply } from "../core/serve";
import { snapshot } from "../snapshot";

axbridgeMain = (_, params) => reply(snapshot, params);
