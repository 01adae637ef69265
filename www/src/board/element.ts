import { LitElement } from "lit";

/** What the elements that hold a board have in common: they follow `lang`, and fire events alike. */
export class BoardElement extends LitElement {
  readonly #languageObserver = new MutationObserver(() => this.requestUpdate());

  /** @internal */
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit lists the attributes of `this`, the subclass
    return [...super.observedAttributes, "lang"];
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#languageObserver.observe(document.documentElement, { attributeFilter: ["lang"] });
    this.requestUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#languageObserver.disconnect();
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === "lang") this.requestUpdate();
    else super.attributeChangedCallback(name, old, value);
  }

  /** An `error` event that bubbled would reach the window as if a script had failed. */
  protected emit(type: "change" | "solution" | "error", detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: type !== "error" }));
  }
}
