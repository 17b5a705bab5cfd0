//! What Lights Out says.

use crate::language::Lang;
use crate::refusal::Explain;
use masume_core::lights_out::Fault;
use masume_core::text::number;

crate::declare_messages! {
    Message {
        Title => "点灯パズル", "Lights Puzzle";
        Counter => "{0}手かかりました", "{0} press{0?es}";
        Par => "最短{0}手", "Par {0}";
        ParAtMost => "最短{0}手以下", "Par ≤ {0}";
        Aim => "すべてのランプを消しましょう。", "Turn every lamp off.";
        Cleared => "クリア!", "Cleared!";
        Level => "{0}手 難易度:{1}", "{0} press{0?es} {1}";
        OwnLevel => "{0}手", "{0} press{0?es}";
        Hint => "{0} を押します。あと{1}手です。", "Press {0}. {1} press{1?es} to go.";
        UnprovedHint => "{0} を押します。あと{1}手で解けます（最短とは限りません）。",
            "Press {0}. {1} more will do, though fewer might.";
        Replay => "解答を再生", "Replay the solution";
        Replaying => "解答を再生しています。", "Replaying the solution.";
        Unsolvable => "この盤面には解がありません。", "This board has no solution.";
        OutOfTime => "時間内に解けませんでした。", "No solution was found in time.";
        Pressed => "{0} を押しました。点灯は{1}個。", "Pressed {0}. {1} lit.";
        HowToPlay => "ランプを押すと、そのランプと上下左右のランプの色がひとつ進みます（{0}）。すべて消せばクリアです。",
            "A press moves that lamp and its four neighbours on by one colour ({0}). Turn every lamp off to win.";
        SharedWin => "{0}手でクリア!", "Cleared in {0} press{0?es}!";
        SharedPuzzle => "この問題、解けますか？", "Can you solve this one?";

        Off => "消灯", "off";
        Red => "赤", "red";
        Green => "緑", "green";
        Blue => "青", "blue";
        Yellow => "黄", "yellow";
        Purple => "紫", "purple";
        Hinted => "、ヒント", ", hint";

        Stage => "ステージ {0}/{1}", "Stage {0}/{1}";
        StageButton => "ステージ {0}、星{1}個", "Stage {0}, {1} star{1?s}";
        NextStage => "次へ", "Next";
        Stars => "最短手数なら星3つ、4手多いまでなら2つ。ヒントを使うと1つです。",
            "Par earns three stars, and up to four presses over it two. With a hint, you get one.";
        NoStages => "ステージがあるのは 8x8 までです。", "Stages go up to 8x8.";

        Input => "入力", "Board";
        Output => "押すボタン", "Presses";
        DrawABoard => "点いているランプを入力してください。", "Mark the lamps that are lit.";
        Solvable => "解けます。最短{0}手です。", "Solvable in {0} press{0?es}.";
        SolvableAtMost => "{0}手で解けます（最短とは限りません）。", "Solvable in {0} presses, though fewer might do.";
        Repair => "{0}個変えて解けるようにする", "Change {0} lamp{0?s} to make it solvable";
        ToChange => "、変えるランプ", ", to change";
        PressTimes => "{0}回押す", "press {0} time{0?s}";
        PlayIt => "遊ぶ", "Play";
        Edit => "編集", "Edit";
        Width => "横", "Width";
        Height => "縦", "Height";
        Colors => "色数", "Colours";
        BoardText => "盤面のテキスト（貼り付けできます）", "Board text (you can paste one)";
        HowToEdit => "入力のランプは、押したものだけが変わります。START で、どのボタンを何回押せばよいかを表示します。順番は自由です。",
            "On the board, a click changes that lamp alone. START shows how often to press each button, in any order.";

        LevelNotFound => "その手数の問題は時間内に見つかりませんでした。", "No puzzle with that minimum was found in time.";
        OffBoard => "そのマスは盤面にありません。", "That cell is not on the board.";
        Finished => "すでにクリアしています。", "The puzzle is already solved.";
        BadColors => "色数は 2〜6 です。", "There must be 2 to 6 colours.";
        LampBeyondColors => "{0}行{1}列のランプは、{2}色の盤面にはない色です。",
            "Row {0}, column {1}: a board of {2} colours has no such lamp.";
    }
}

pub fn color_name(lamp: u8, lang: Lang) -> &'static str {
    use Message::{Blue, Green, Off, Purple, Red, Yellow};
    [Off, Red, Green, Blue, Yellow, Purple].get(usize::from(lamp)).unwrap_or(&Off).text(lang)
}

pub fn stars(count: u32) -> String {
    let mut stars = String::new();
    for _ in 0..count.min(4) {
        stars.push('★');
    }
    stars
}

/// The label of a level's radio. The usual levels, from 6 up in twos, have a star each.
pub fn level_label(level: u32, lang: Lang) -> String {
    match level {
        6 | 8 | 10 | 12 => Message::Level.fill(lang, &[&number(level), &stars(level / 2 - 2)]),
        _ => Message::OwnLevel.count(lang, &[level]),
    }
}

impl Explain for Fault {
    fn explain(self, lang: Lang) -> String {
        let (message, numbers) = match self {
            Self::OffBoard => (Message::OffBoard, [0; 3]),
            Self::Finished => (Message::Finished, [0; 3]),
            Self::Colors => (Message::BadColors, [0; 3]),
            Self::LampBeyondColors { cell, colors } => {
                (Message::LampBeyondColors, [cell.row + 1, cell.column + 1, colors])
            }
        };
        message.count(lang, &numbers.map(u32::from))
    }
}
