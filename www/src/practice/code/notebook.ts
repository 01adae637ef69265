/** The learner's code: its editor, its keeping, and its way in and out as files. */

import { download, Keeper, readText, type Site, textShelf } from "../../site/index.ts";
import { STRINGS, type Strings } from "../strings.ts";
import { BLANK, type Draft, readDraft, writeDraft } from "./draft.ts";
import { CodeEditor } from "./editor.ts";
import { type CodeLanguage, LANGUAGES, languageOfFile } from "./languages.ts";

/** Far more than a solution takes, and little enough to keep on every key. */
const LARGEST_FILE_KB = 256;

export class Notebook {
  readonly editor: CodeEditor;
  readonly keeper: Keeper<Draft>;

  constructor(
    private readonly site: Site,
    private readonly changed: () => void,
  ) {
    this.editor = new CodeEditor(site.language, (draft, change) => {
      this.keeper.changed(draft, change);
      // By now its button would take back more than it says.
      site.notices.hide("undo");
      changed();
    });
    this.keeper = new Keeper(site, {
      shelf: textShelf("code"),
      opening: () => BLANK,
      pack: (draft) => ({ text: writeDraft(draft) }),
      unpack: ({ text }) => readDraft(text),
      show: (draft) => this.show(draft),
      saveFile: () => this.saveFile(),
    });
  }

  openDraft(draft: Draft): void {
    this.keeper.changed(draft, "replace");
    this.show(draft);
  }

  async openFile(file: File): Promise<void> {
    const { name, size } = file;
    const language = /\.txt$/i.test(name) ? this.editor.language : languageOfFile(name);
    if (!language) return this.refuse((t) => t.unknownFile(name));
    if (size > LARGEST_FILE_KB * 1024)
      return this.refuse((t) => t.largeFile(name, LARGEST_FILE_KB));
    const source = await readText(file).catch(() => undefined);
    if (source === undefined || source.includes("\0")) {
      return this.refuse((t) => t.unreadableFile(name));
    }
    this.site.notices.hide("file");
    this.replace(language, source, (t) => t.opened(name));
  }

  saveFile(): void {
    download(LANGUAGES[this.editor.language].file, this.editor.source);
  }

  startOver(): void {
    this.replace(this.editor.language, this.editor.starter, (t) => t.startedOver);
  }

  private show(draft: Draft): void {
    this.editor.show(draft);
    this.site.notices.hide("undo");
    this.changed();
  }

  private replace(language: CodeLanguage, source: string, say: (t: Strings) => string): void {
    const { editor, site } = this;
    editor.choose(language);
    const before = editor.draft.sources[language];
    editor.replace(source);
    if (before === undefined || before === editor.source) return;
    site.notices.offerUndo(
      () => say(STRINGS[site.language]),
      () => editor.replace(before),
    );
  }

  private refuse(say: (t: Strings) => string): void {
    this.site.notices.show("file", () => ({ text: say(STRINGS[this.site.language]) }));
  }
}
