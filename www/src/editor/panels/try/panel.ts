/** Shows the user's own facings, and sets them against the optimum only when asked to. */

import { html, nothing, type TemplateResult } from "lit";
import { facingBits } from "../../../api/solution.ts";
import { ICONS, icon } from "../../../board/icons.ts";
import type { Place } from "../../../board/place.ts";
import type { Panel, PanelHost } from "../panel.ts";
import { Attempt } from "./attempt.ts";
import { STRINGS } from "./strings.ts";

/** The second half of a double click on the panel's own button lands on one of these. */
const singleClick = (action: () => void) => (event: MouseEvent) => event.detail < 2 && action();

export class TryPanel implements Panel {
  private attempt: Attempt;
  /** The user's blind count, from a check until the next turn. */
  private checked: number | undefined;
  private showsAnswer = false;

  constructor(private readonly host: PanelHost) {
    this.attempt = Attempt.of(host.document);
    this.draw();
  }

  get heading(): string {
    return this.showsAnswer ? this.t.best : this.t.yours;
  }

  documentChanged(): void {
    this.attempt = Attempt.of(this.host.document);
    this.goOn();
  }

  dispose(): void {}

  aim(cell: Place): void {
    // The camera on the screen is then the answer's, and turning the user's unseen would surprise.
    if (this.showsAnswer) this.draw();
    else if (this.attempt.turn(cell)) this.goOn();
  }

  render(): TemplateResult {
    const { t, showsAnswer } = this;
    const { tone, words } = this.verdict();
    const check = () => {
      this.draw();
      this.checked = this.host.pictured;
    };
    const startOver = () => {
      this.attempt.startOver();
      this.goOn();
    };
    return html`<div class="try">
      <div class="row">
        <button type="button" class="primary" @click=${singleClick(check)}>${t.check}</button>
        <button type="button" @click=${singleClick(startOver)}>${t.startOver}</button>
      </div>
      <p class="verdict ${tone}" role="status">${tone === "right" ? icon(ICONS.check) : nothing}${words}</p>
      ${tone === "wrong" ? html`<button type="button" aria-pressed=${showsAnswer} @click=${() => this.draw(!showsAnswer)}>${t.showAnswer}</button>` : nothing}
    </div>`;
  }

  private get t() {
    return STRINGS[this.host.language];
  }

  private verdict(): { tone?: "right" | "wrong"; words: string } {
    const { t, checked } = this;
    const { solution, document } = this.host;
    if (checked === undefined) return { words: document.locks.length > 0 ? t.taskLocked : t.task };
    if (!solution) return { words: t.noAnswerYet };
    const { blind, optimal, lowerBound } = solution;
    if (checked <= lowerBound) return { tone: "right", words: t.right(checked) };
    if (checked <= blind) return { words: t.unbeaten(lowerBound) };
    return { tone: "wrong", words: (optimal ? t.wrong : t.beaten)(checked, blind) };
  }

  private goOn(): void {
    this.checked = undefined;
    this.draw();
  }

  private draw(showsAnswer = false): void {
    const { document, solution } = this.host;
    this.showsAnswer = showsAnswer;
    const facings = showsAnswer && solution ? facingBits(solution) : this.attempt.facings;
    this.host.show({ ...document, facings });
  }
}
