import { reply } from "../core/serve";
import { serialize } from "../serialize";

axbridgeMain = (_, params) => reply(serialize, params);
