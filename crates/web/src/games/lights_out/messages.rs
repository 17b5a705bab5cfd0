//! What Lights Out says.

use crate::text::{Common, Explain, Lang};
use masume_core::lights_out::Fault;

crate::declare_messages! {
    Message {
        Title => "点灯パズル", "Lights Puzzle";
        Counter => "{0}手かかりました", "{0} press{0?es}";
        Par => "最短{0}手", "Par {0}";
        ParAtMost => "最短{0}手以下", "Par ≤ {0}";
        Aim => "すべてのランプを消しましょう。", "Turn every lamp off.";
        Level => "手", " press{0?es}";
        Difficulty => "難易度:", "";
        Hint => "{0} を押します。あと{1}手です。", "Press {0}. {1} press{1?es} to go.";
        UnprovedHint => "{0} を押します。あと{1}手で解けます（最短とは限りません）。",
            "Press {0}. {1} more will do, though fewer might.";
        PressesLeft => "残り手数", "Presses left";
        Pressed => "{0} を押しました。点灯は{1}個。", "Pressed {0}. {1} lit.";
        HowToPlay => "ランプを押すと、そのランプと上下左右のランプの色がひとつ進みます（{0}）。すべて消せばクリアです。",
            "A press moves that lamp and its four neighbours on by one colour ({0}). Turn every lamp off to win.";
        SharedWin => "{0}手でクリア!", "Cleared in {0} press{0?es}!";
        Off => "消灯", "off";
        Purple => "紫", "purple";

        Question => "最短で消すには、どこを押しますか？", "Which press belongs to a shortest solution?";
        Costs => "{0} では{1}手の損です（{2}手。最短は{3}手）。", "{0} costs {1} more press{1?es}: {2} in all, where {3} will do.";
        Stars => "最短手数なら星3つ、4手多いまでなら2つ。ヒントを使うと1つです。",
            "Par earns three stars, and up to four presses over it two. With a hint, you get one.";
        OverPar => "最短手数を超えた", "you went over par";
        NoStages => "ステージがあるのは 8x8 までです。", "Stages go up to 8x8.";

        Input => "入力", "Board";
        Output => "押すボタン", "Presses";
        DrawABoard => "点いているランプを入力してください。", "Mark the lamps that are lit.";
        Solvable => "解けます。最短{0}手です。", "Solvable in {0} press{0?es}.";
        SolvableAtMost => "{0}手で解けます（最短とは限りません）。",
            "Solvable in {0} presses. There was no time to prove that fewer will not do.";
        Repair => "{0}個変えて直す", "Change {0} lamp{0?s}";
        ToChange => "変えるランプ", "to change";
        PressTimes => "{0}回押す", "press {0} time{0?s}";
        Colors => "色数", "Colours";
        HowToEdit => "入力のランプは、押したものだけが変わります。START で、どのボタンを何回押せばよいかを表示します。順番は自由です。",
            "On the board, only the lamp that you press changes. START shows how often to press each button, in any order.";

        Chase => "{0}行目を押して、真上の{1}行目を消します。", "Press in row {0} to turn off row {1} above it.";
        Chased => "最後の行には {0} が残ります。", "The chase leaves {0} in the last row.";
        FirstRows => "残る形は、1行目の押し方で決まります。押し方は{0}通りです。{1}",
            "What is left depends only on the presses in row 1. There are {0} ways to press it.{1}";
        FirstRow => "1行目 {0} → 最後の行 {1}{2}", "First row {0} leaves {1}{2}";
        Solutions => "解は{0}通りです。{1}", "This board has {0} solution{0?s}.{1}";
        NthSolution => "解 {0}：{1}手", "Solution {0}: {1} press{1?es}";
        QuietPatterns => "押しても何も変わらない押し方は{0}通りです。{1}", "It has {0} quiet pattern{0?s}: presses that change no lamp.{1}";
        NthQuietPattern => "変わらない押し方 {0}：{1}手", "Quiet pattern {0}: {1} presses";
        TooMany => "多すぎて並べられません。", " That is too many to list.";

        LevelNotFound => "その手数の問題は時間内に見つかりませんでした。", "No puzzle with that minimum was found in time.";
        BadColors => "色数は 2〜6 です。", "There must be 2 to 6 colours.";
        LampBeyondColors => "{0}行{1}列のランプは、{2}色の盤面にはない色です。",
            "Row {0}, column {1}: a board of {2} colours has no such lamp.";
    }
}

pub fn color_name(lamp: u8, lang: Lang) -> &'static str {
    match lamp {
        0 => Message::Off.text(lang),
        1..=4 => [Common::Red, Common::Green, Common::Blue, Common::Yellow][usize::from(lamp) - 1].text(lang),
        _ => Message::Purple.text(lang),
    }
}

impl Explain for Fault {
    fn explain(self, lang: Lang) -> String {
        match self {
            Self::OffBoard => Common::OffBoard.text(lang).into(),
            Self::Finished => Common::Finished.text(lang).into(),
            Self::Colors => Message::BadColors.text(lang).into(),
            Self::LampBeyondColors { cell, colors } => {
                Message::LampBeyondColors.count(lang, &[cell.row + 1, cell.column + 1, colors].map(u32::from))
            }
        }
    }
}
