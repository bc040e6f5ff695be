import { serve } from "../core/serve";
import { snapshot } from "../snapshot";

axbridgeMain = serve({ snapshot });
