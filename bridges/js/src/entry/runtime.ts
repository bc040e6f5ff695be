import { serve } from "../core/serve";
import { shared } from "../core/shared";
import { pageIdentity, snapshot } from "../snapshot";

shared.call = axbridgeMain = serve({ install: pageIdentity, snapshot });
