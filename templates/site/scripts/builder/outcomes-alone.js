// For a roller on a page that has no builder.
import { offerOutcomes } from "./outcomes.js";

offerOutcomes();
