/** What the site's pages have in common. It knows nothing of what any of them edits. */

export type { Context } from "./context.ts";
export { card, Dialog } from "./dialog.ts";
export { acceptPasteAndDrop, filePicker, readText } from "./intake.ts";
export { Keeper, UNTIL_CHANGED, type Work } from "./keep/keeper.ts";
export { SavedList } from "./keep/saved-list.ts";
export type { Content } from "./keep/shelf.ts";
export { pictureShelf, textShelf } from "./keep/stores.ts";
export type { Change } from "./keep/trail.ts";
export { Copier, download, selectAll } from "./outlet.ts";
export { currentTheme, recall, remember } from "./preferences.ts";
export { Site, shortcuts } from "./site.ts";
export { undoFromAnywhere } from "./undo.ts";
