/** Files and text on their way out. */

import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import type { Context } from "./context.ts";

export function download(name: string, content: Blob | string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const selectAll = (event: Event): void => (event.target as HTMLInputElement).select();

/** Copies text and says so. Where the browser refuses, it shows the text to copy by hand. */
export class Copier {
  private readonly field = createRef<HTMLTextAreaElement>();
  private outcome: { text: string; status: "copied" | "copyByHand" } | undefined;

  constructor(private readonly site: Context) {}

  reset(): void {
    this.outcome = undefined;
  }

  async copy(text: string): Promise<void> {
    // A screen reader says the same status again only if it was gone in between.
    this.reset();
    this.site.update();
    try {
      await navigator.clipboard.writeText(text);
      this.outcome = { text, status: "copied" };
    } catch {
      this.outcome = { text, status: "copyByHand" };
    }
    this.site.update();
    this.field.value?.focus();
  }

  render(): TemplateResult {
    const { outcome } = this;
    const { t } = this.site;
    return html`<p class="status" role="status">${outcome && t[outcome.status]}</p>
      ${outcome?.status === "copyByHand" ? html`<textarea ${ref(this.field)} readonly rows="4" aria-label=${t.copyByHand} .value=${outcome.text} @focus=${selectAll}></textarea>` : nothing}`;
  }
}
