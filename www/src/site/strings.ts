/** What every page says. */

import type { Language } from "../board/language.ts";

const en = {
  pages: { index: "Solve", practice: "Practise", plan: "Plan a floor" },
  otherLanguage: "한국어",
  darkTheme: "Switch to the dark theme",
  lightTheme: "Switch to the light theme",
  keys: "Keyboard and touch",
  close: "Close",
  undo: "Undo",
  more: "Show more",
  saveFile: "Save file",
  copied: "Copied.",
  copyByHand: "The browser did not allow copying. Copy it from here:",

  saved: "Saved in this browser",
  savedHelp:
    "A browser may clear this list: Safari does after a week without a visit. Save a file of whatever must last.",
  damaged: "Damaged; download it",
  delete: "Delete",
  deleted: "Deleted",
  autosaveDamaged: "The autosave could not be read. It is kept as it was, with your saved work.",
  storageBlocked:
    "This browser blocks storage, so your work lasts only as long as this tab. Save it as a file.",
  storageFull:
    "Browser storage is full, so your work lasts only as long as this tab. Save it as a file, or delete older work.",
  saveFailed: (reason: string) => `Your latest change could not be saved: ${reason}`,
};

export type SiteStrings = typeof en;

const ko: SiteStrings = {
  pages: { index: "풀이", practice: "연습", plan: "도면 배치" },
  otherLanguage: "English",
  darkTheme: "어두운 테마로 바꾸기",
  lightTheme: "밝은 테마로 바꾸기",
  keys: "키보드와 터치",
  close: "닫기",
  undo: "되돌리기",
  more: "더 보기",
  saveFile: "파일로 저장",
  copied: "복사했습니다.",
  copyByHand: "브라우저가 복사를 막았습니다. 아래에서 직접 복사해 주세요.",

  saved: "이 브라우저에 저장된 작업",
  savedHelp:
    "브라우저가 이 목록을 지울 수 있습니다. Safari는 일주일 동안 방문하지 않으면 지웁니다. 오래 둘 작업은 파일로 저장해 주세요.",
  damaged: "손상됨, 내려받기",
  delete: "삭제",
  deleted: "삭제됨",
  autosaveDamaged: "자동 저장된 내용을 읽지 못했습니다. 지우지 않고 저장 목록에 남겨 두었습니다.",
  storageBlocked:
    "브라우저가 저장을 막고 있어 탭을 닫으면 작업이 사라집니다. 파일로 저장해 주세요.",
  storageFull:
    "브라우저 저장 공간이 가득 차서 탭을 닫으면 작업이 사라집니다. 파일로 저장하거나 예전 작업을 지워 주세요.",
  saveFailed: (reason) => `마지막 변경을 저장하지 못했습니다: ${reason}`,
};

export const SITE_STRINGS: Readonly<Record<Language, SiteStrings>> = { en, ko };
