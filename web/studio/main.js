// The studio as `qturn studio` serves it.

import { server } from "./server.js";
import { startStudio } from "./studio.js";

startStudio(server);
