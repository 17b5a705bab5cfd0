//! What buttons do, and their names in `data-action`.

macro_rules! declare_actions {
    ($($action:ident $name:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action { $($action,)* }

        const ACTIONS: &[Action] = &[$(Action::$action,)*];
        const NAMES: &str = concat!($($name, " ",)*);
    };
}

declare_actions! {
    Start "start" Again "again" Reset "reset" Undo "undo" Redo "redo"
    Hint "hint" Cancel "cancel" Solve "solve" Rewind "rewind" Step "step"
    Pause "pause" Review "review" Resume "resume" Seek "seek-main" Back "back" Scrub "seek"
    First "first" Previous "previous" Next "next" Last "last" Go "go"
    Stage "stage" Play "play" Edit "edit" Clear "clear" Repair "repair"
    Copy "copy" Paste "paste" Share "share" More "more" Dismiss "dismiss" Today "today"
}

impl Action {
    pub fn name(self) -> &'static str {
        masume_core::text::split(NAMES, b' ').nth(self as usize).unwrap_or_default()
    }

    pub fn named(name: &str) -> Option<Self> {
        ACTIONS.iter().copied().find(|action| action.name() == name)
    }
}
