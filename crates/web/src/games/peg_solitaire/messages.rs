//! What peg solitaire says.

use crate::language::Lang;
use crate::refusal::Explain;
use masume_core::Cell;
use masume_core::peg_solitaire::Fault;

crate::declare_messages! {
    Message {
        Title => "ペグ・ソリティア", "Peg Solitaire";
        Counter => "残り{0}個", "{0} peg{0?s}";
        Reset => "やり直し", "Restart";
        Aim => "ペグを跳び越えて、残り1個にしましょう。", "Jump over pegs until one is left.";
        Won => "クリア! 残り1個です。", "You win! One peg is left.";
        WonInCenter => "完璧! 中央に1個でクリアです。", "Perfect! You win with one peg in the centre.";
        Stuck => "もう動かせません。残り{0}個です。", "No more jumps. {0} pegs are left.";

        Hint => "{1} のペグを {2} へ。", "Jump {1} to {2}.";
        LiveVerdict => "毎手判定", "Live verdict";
        Winnable => "まだクリアできます。", "Still winnable.";
        Lost => "ここからはクリアできません。", "This can no longer be won.";
        Unknown => "クリアできるか、時間内には分かりませんでした。", "Not known: the search ran out of time.";
        Rewind => "クリアできる局面へ戻す", "Back to last winnable";
        Rewound => "クリアできる最後の局面に戻しました。", "Back at the last winnable position.";
        RewoundToKnown => "クリアできると分かった最後の局面に戻しました。", "Back at the last position known to be winnable.";
        NeverWinnable => "この盤面は最初からクリアできません。", "This board cannot be won from its start.";
        Replay => "解答を再生", "Replay a solution";
        Replaying => "解答を再生しています。", "Replaying a solution.";

        Peg => "ペグ", "peg";
        Hole => "空き", "empty";
        CanJump => "、動かせる", ", can jump";
        IsSelected => "、選択中", ", selected";
        Landing => "、着地できる", ", landing";
        Hinted => "、ヒント", ", hint";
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
        Finished => "ゲームは終わっています。", "The game is over.";
        NoPegs => "ペグ（o）が1個もありません。", "The board has no pegs (o).";
    }
}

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
            Self::Finished => (Message::Finished, nowhere),
            Self::NoPegs => (Message::NoPegs, nowhere),
        };
        message.fill(lang, &[&cell.name()])
    }
}
