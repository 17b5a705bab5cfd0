//! The two languages, and the way messages are declared.

use masume_core::text;
use std::sync::OnceLock;

/// A whole word, which needs no masking where it is passed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Lang {
    Ja,
    En,
}

impl Lang {
    /// Japanese for `ja`, `ja-JP` and so on; English for everything else.
    pub fn from_tag(tag: &str) -> Self {
        match text::normalize(tag).as_bytes() {
            b"ja" | [b'j', b'a', b'-' | b'_', ..] => Self::Ja,
            _ => Self::En,
        }
    }

    pub fn tag(self) -> &'static str {
        self.pick("ja", "en")
    }

    pub fn pick(self, ja: &'static str, en: &'static str) -> &'static str {
        match self {
            Self::Ja => ja,
            Self::En => en,
        }
    }
}

/// Every Japanese text and then every English one, each ended by a NUL. It is smaller than a table of their addresses.
pub struct Texts {
    joined: &'static str,
    split: OnceLock<Vec<&'static str>>,
}

impl Texts {
    pub const fn new(joined: &'static str) -> Self {
        Self { joined, split: OnceLock::new() }
    }

    pub fn get(&self, nth: usize, lang: Lang) -> &&'static str {
        let texts = self.split.get_or_init(|| {
            let mut texts = Vec::new();
            for piece in text::split(self.joined, 0) {
                texts.push(piece);
            }
            texts
        });
        &texts[texts.len() / 2 * lang as usize + nth]
    }
}

/// Declares an enum of messages, each with its Japanese and its English, so that neither can be missing.
///
/// In a text, `{0}` is the first argument, and `{0?es}` is `es` unless that argument is `1`.
#[macro_export]
macro_rules! declare_messages {
    ($name:ident { $($variant:ident => $ja:literal, $en:literal;)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($variant,)* }

        #[allow(dead_code, reason = "not every set of messages takes arguments")]
        impl $name {
            #[inline(always)]
            pub fn text(self, lang: $crate::text::language::Lang) -> &'static str {
                self.find(lang)
            }

            /// One word comes back from a call in a register, where two go through the caller's frame.
            #[inline(never)]
            fn find(self, lang: $crate::text::language::Lang) -> &'static &'static str {
                static TEXTS: $crate::text::language::Texts = $crate::text::language::Texts::new(
                    concat!($($ja, "\0",)* $($en, "\0",)*)
                );
                TEXTS.get(self as usize, lang)
            }

            #[inline(never)]
            pub fn fill(self, lang: $crate::text::language::Lang, arguments: &[&str]) -> String {
                $crate::text::language::fill(self.text(lang), arguments)
            }

            /// As `fill`, where every argument is a number.
            #[inline(never)]
            pub fn count(self, lang: $crate::text::language::Lang, numbers: &[u32]) -> String {
                $crate::text::language::fill_numbers(self.text(lang), numbers)
            }
        }
    };
}

pub fn fill(template: &str, arguments: &[&str]) -> String {
    substitute(template, &|index| arguments.get(index).copied().unwrap_or_default().into())
}

pub fn fill_numbers(template: &str, numbers: &[u32]) -> String {
    substitute(template, &|index| text::number(numbers.get(index).copied().unwrap_or_default()))
}

/// A whole number, with a minus sign if it is negative.
pub fn integer(value: i32) -> String {
    text::concat(&[if value < 0 { "-" } else { "" }, &text::number(value.unsigned_abs())])
}

fn substitute(template: &str, argument: &dyn Fn(usize) -> String) -> String {
    let mut filled = String::new();
    let mut rest = template;
    while let Some((before, after)) = text::split_once(rest, b'{') {
        let (placeholder, after) = text::split_once(after, b'}').unwrap_or_default();
        let value = argument(placeholder.bytes().next().map_or(0, |digit| usize::from(digit & 0xf)));
        filled.push_str(before);
        filled.push_str(match text::split_once(placeholder, b'?') {
            Some(_) if value == "1" => "",
            Some((_, plural_ending)) => plural_ending,
            None => &value,
        });
        rest = after;
    }
    filled.push_str(rest);
    filled
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_fill_in_any_order_and_stay_text() {
        assert_eq!(fill("{1} and {0}", &["{1}", "b"]), "b and {1}");
        assert_eq!(fill_numbers("{0} press{0?es}, {1} move{1?s}", &[1, 0]), "1 press, 0 moves");
    }

    #[test]
    fn only_japanese_tags_choose_japanese() {
        assert_eq!(
            ["ja", "JA-jp", "jam", "fr", ""].map(|tag| Lang::from_tag(tag).tag()),
            ["ja", "ja", "en", "en", "en"]
        );
    }
}
