//! What peg solitaire says.

use crate::text::{Common, Explain, Lang};
use masume_core::peg_solitaire::Fault;
use masume_core::{Cell, Form, TextError};

crate::declare_messages! {
    Message {
        Title => "ペグ・ソリティア", "Peg Solitaire";
        Counter => "残り{0}個", "{0} peg{0?s}";
        Reset => "やり直し", "Restart";
        Aim => "ペグを跳び越えて、残り1個にしましょう。", "Jump over pegs until one is left.";
        Won => "クリア! 残り1個です。", "You win! One peg is left.";
        WonInCenter => "完璧! 中央に1個でクリアです。", "Perfect! You win with one peg in the centre.";
        Stuck => "もう動かせません。残り{0}個です。", "No more jumps. {0} pegs are left.";

        Hint => "{0} のペグを {1} へ。", "Jump {0} to {1}.";
        LiveVerdict => "毎手判定", "Live verdict";
        Winnable => "まだクリアできます。", "Still winnable.";
        Lost => "ここからはクリアできません。", "This can no longer be won.";
        Rewind => "クリアできる局面へ戻す", "Back to last winnable";
        RewindNow => "戻す", "Rewind";
        Solve => "解答を再生", "Solve";
        Solvable => "残り1個にできます。", "This board can be won.";
        Question => "最後に1個にできる手は、どれでしょう？", "Find a jump after which the game can still be won.";
        Loses => "{0} のあとは、もうクリアできません。", "After {0}, the game can no longer be won.";
        NoWinFound => "{0} のあとの解は、時間内に見つかりませんでした。", "No win after {0} was found in time.";
        PegBrush => "ペグ", "Peg";
        NoHole => "穴なし", "No hole";
        Lattice => "穴の並び", "Lattice";
        Square => "四角", "Square";
        Triangular => "三角", "Triangle";

        Peg => "ペグ", "peg";
        Hole => "空き", "empty";
        CanJump => "動かせる", "can jump";
        IsSelected => "選択中", "selected";
        Landing => "着地できる", "landing";
        Selected => "{0} を選択。着地先は {1}。", "{0} selected. It can land on {1}.";
        Jumped => "{1} から {2} へ。残り{0}個。", "{1} to {2}. {0} left.";
        HowToPlay => "ペグは{0}の隣のペグを跳び越えて空いた穴に入り、跳び越されたペグは消えます。ペグを選んでから穴を選ぶか、ドラッグします。残り1個でクリア。中央に残せる盤面なら、中央が最高です。",
            "A peg jumps {0} over its neighbour into an empty hole, and the neighbour goes. Pick a peg and then a hole, or drag it. Leave one peg to win, best of all in the centre where the board allows.";
        SquareJumps => "上下左右", "up, down or sideways";
        TriangleJumps => "左右か斜め", "sideways or diagonally";
        SharedPuzzle => "この盤面、残り1個にできますか？", "Can you leave just one peg?";
        SharedResult => "{0}個から残り{1}個!", "From {0} pegs down to {1}!";
        SharedCenter => "{0}個から中央に1個!", "From {0} pegs down to one in the centre!";

        Board => "盤面", "Board";
        OtherBoard => "この盤面", "This board";
        English => "イギリス式（33穴）", "English (33 holes)";
        French => "フランス式（37穴）", "French (37 holes)";
        Wiegleb => "ヴィーグレプ（45穴）", "Wiegleb (45 holes)";
        Diamond => "ひし形（41穴）", "Diamond (41 holes)";
        Triangle => "三角形（15穴）", "Triangle (15 holes)";
        Cross => "十字架（6個）", "Cross (6 pegs)";
        Plus => "プラス（9個）", "Plus (9 pegs)";
        Fireplace => "暖炉（11個）", "Fireplace (11 pegs)";
        Pyramid => "ピラミッド（16個）", "Pyramid (16 pegs)";
        Arrow => "矢印（17個）", "Arrow (17 pegs)";
        DiamondFigure => "ダイヤ（24個）", "Diamond (24 pegs)";
        Random => "おまかせ（16個）", "Random (16 pegs)";

        EnglishOnly => "english 以外の layout で使える値: full", "Allowed with a layout other than english: full.";
        AllowedFinishes => "使える値: anywhere か、d4 のような盤面の穴", "Allowed: anywhere, or a hole of the board such as d4.";
        NotAHole => "{0} は盤面の穴ではありません。", "{0} is not a hole of the board.";
        NoPeg => "{0} にペグがありません。", "There is no peg on {0}.";
        Occupied => "{0} は空いていません。", "{0} is not empty.";
        NotInLine => "ペグはまっすぐ2つ先の穴へ跳びます。", "A peg lands two holes away, in a straight line.";
        NothingToJump => "跳び越えるペグがありません。", "There is no peg to jump over.";
        NoLanding => "手は d2-d4 のように書きます。", "A jump is written like d2-d4.";
        UnevenIndent => "字下げが穴のない所か、ただの余白か分かりません。穴のない所は _ と書き、余白は消してください。",
            "The indent may be missing holes or only layout. Write _ for no hole, or remove the indent.";
        NoPegs => "ペグ（o）が1個もありません。", "The board has no pegs (o).";
    }
}

/// In the order of the presets' names.
pub const PRESET_LABELS: [Message; 12] = {
    use Message::*;
    [English, French, Wiegleb, Diamond, Triangle, Cross, Plus, Fireplace, Pyramid, Arrow, DiamondFigure, Random]
};

impl Explain for Fault {
    fn explain(self, lang: Lang) -> String {
        let nowhere = Cell::default();
        let (message, cell) = match self {
            Self::NotAHole(cell) => (Message::NotAHole, cell),
            Self::NoPeg(cell) => (Message::NoPeg, cell),
            Self::Occupied(cell) => (Message::Occupied, cell),
            Self::NotInLine => (Message::NotInLine, nowhere),
            Self::NothingToJump => (Message::NothingToJump, nowhere),
            Self::NoLanding => (Message::NoLanding, nowhere),
            Self::Finished => return Common::Finished.text(lang).into(),
            Self::NoPegs => (Message::NoPegs, nowhere),
        };
        message.fill(lang, &[&cell.name()])
    }

    fn explain_text(error: TextError, lang: Lang) -> Option<String> {
        matches!(error, TextError::Form(Form::UnevenIndent)).then(|| Message::UnevenIndent.text(lang).into())
    }
}
