//! What peg solitaire says.

use super::settings::Preset;
use crate::text::{Explain, Lang, Refusal, common, plural};
use masume_core::peg_solitaire::{Fault, Jump};
use masume_core::{Cell, Form, TextError};

crate::messages! {
    title => "ペグ・ソリティア", "Peg Solitaire";
    counter(pegs: u32) => "残り{pegs}個", "{pegs} peg{s}", s = plural(pegs, "s");
    left_and_goal(pegs: i32) => "残り{pegs}個 · 目標1個", "{pegs} left · Goal 1";
    reset => "やり直し", "Restart";
    aim => "ペグを跳び越えて、残り1個にしましょう。", "Jump over pegs until one is left.";
    won => "クリア! 残り1個です。", "You win! One peg is left.";
    won_in_centre => "完璧! 中央に1個でクリアです。", "Perfect! One peg in the centre.";
    stuck(pegs: u32) => "もう動かせません。残り{pegs}個です。", "No more jumps. {pegs} pegs are left.";

    // Help, quizzes and the solver page.
    hint(from: Cell, to: Cell) => "{from} のペグを {to} へ。", "Jump {from} to {to}.";
    verdict => "クリア判定", "Winnable?";
    show_verdict => "クリアできるか毎手表示", "Show if it can still be won";
    winnable => "まだクリアできます。", "Still winnable.";
    lost => "ここからはクリアできません。", "This can no longer be won.";
    rewind => "クリアできる局面へ戻す", "Rewind to where it can be won";
    rewind_now => "巻き戻す", "Rewind";
    solve => "解答を再生", "Solve";
    solvable => "残り1個にできます。", "This board can be won.";
    question => "最後に1個にできる手は、どれでしょう？", "Find a jump after which the game can still be won.";
    loses(jump: Jump) => "{jump} のあとは、もうクリアできません。", "After {jump}, the game can no longer be won.";
    no_win_found(jump: Jump) => "{jump} のあとの解は、時間内に見つかりませんでした。", "No win after {jump} was found in time.";
    peg_brush => "ペグ", "Peg";
    no_hole => "穴なし", "No hole";
    lattice => "穴の並び", "Pattern of holes";
    square => "四角", "Square";
    triangular => "三角", "Triangle";

    about_target => "緑の穴だけにペグを残します。", "Leave pegs in the green holes only.";
    cannot_jump => "このペグは動かせません。隣にペグがあり、その先の穴が空いていれば跳べます。",
        "That peg cannot jump. It needs a peg next to it, with an empty hole beyond.";
    pick_a_peg => "先に、動かすペグを選んでください。", "Pick the peg to move first.";

    // The lesson.
    rule => "跳び越されたペグは消えます。", "A peg jumps its neighbour, which is then removed.";
    lesson_jump => "a1 のペグを押してから、空いている c1 を押しましょう。", "Press the peg on a1, and then the empty hole at c1.";
    lesson_down => "跳び越されたペグが消えました。縦にも跳べます。c1 から c3 へ。", "The peg that you jumped is gone. Now jump down, from c1 to c3.";
    lesson_last => "残り1個にすればクリアです。c3 から a3 へ。", "Leave one peg to win. Jump from c3 to a3.";
    lesson_end => "クリア! ペグはドラッグでも動かせます。", "You win! You can also drag a peg to its hole.";

    // For screen readers.
    peg => "ペグ", "peg";
    hole => "空き", "empty";
    can_jump => "動かせる", "can jump";
    is_selected => "選択中", "selected";
    landing => "着地できる", "landing";
    selected(from: Cell, landings: &str) => "{from} を選択。着地先は {landings}。", "{from} selected. It can land on {landings}.";
    jumped(from: Cell, to: Cell, pegs: u32) => "{from} から {to} へ。残り{pegs}個。", "{from} to {to}. {pegs} left.";

    // The sheet, and shared text.
    how_to_play(directions: &str) =>
        "ペグは{directions}の隣のペグを跳び越えて空いた穴に入り、跳び越されたペグは消えます。ペグを選んでから穴を選ぶか、ドラッグします。残り1個でクリア。最後の1個が中央なら「完璧」です（できない盤面もあります）。",
        "A peg jumps {directions} over its neighbour into an empty hole, and the neighbour is removed. Pick a peg and then a hole, or drag it. Leave one peg to win. If it is in the centre the win is perfect, though not every board allows that.";
    square_jumps => "上下左右", "up, down or sideways";
    triangle_jumps => "左右か斜め", "sideways or diagonally";
    shared_puzzle => "この盤面、残り1個にできますか？", "Can you leave just one peg?";
    shared_result(first: u32, left: u32) => "{first}個から残り{left}個!", "From {first} pegs down to {left}!";
    shared_centre(first: u32) => "{first}個から中央に1個!", "From {first} pegs down to one in the centre!";
    board => "盤面", "Board";
    other_board => "この盤面", "This board";

    // Errors.
    english_only => "english 以外の layout で使える値: full", "Allowed with a layout other than english: full.";
    allowed_finishes => "使える値: anywhere か、d4 のような盤面の穴", "Allowed: anywhere, or a hole of the board such as d4.";
    not_a_hole(cell: Cell) => "{cell} は盤面の穴ではありません。", "{cell} is not a hole of the board.";
    no_peg(cell: Cell) => "{cell} にペグがありません。", "There is no peg on {cell}.";
    occupied(cell: Cell) => "{cell} は空いていません。", "{cell} is not empty.";
    not_in_line => "ペグはまっすぐ2つ先の穴へ跳びます。", "A peg lands two holes away, in a straight line.";
    nothing_to_jump => "跳び越えるペグがありません。", "There is no peg to jump over.";
    no_landing => "手は d2-d4 のように書きます。", "A jump is written like d2-d4.";
    peg_or_hole => "o と x のどちらがペグか分かりません。ペグは o、空いた穴は . と書いてください。",
        "Either o or x could be the pegs. Write o for a peg and . for an empty hole.";
    uneven_indent => "字下げが穴のない所か、ただの余白か分かりません。穴のない所は _ と書き、余白は消してください。",
        "The indent may be missing holes or only layout. Write _ for no hole, or remove the indent.";
    no_pegs => "ペグ（o）が1個もありません。", "The board has no pegs (o).";
}

pub fn preset_name(lang: Lang, preset: Preset) -> &'static str {
    match preset {
        Preset::English => lang.pick("イギリス式（33穴）", "English (33 holes)"),
        Preset::French => lang.pick("フランス式（37穴）", "French (37 holes)"),
        Preset::Wiegleb => lang.pick("ヴィーグレプ（45穴）", "Wiegleb (45 holes)"),
        Preset::Diamond => lang.pick("ひし形（41穴）", "Diamond (41 holes)"),
        Preset::Triangle => lang.pick("三角形（15穴）", "Triangle (15 holes)"),
        Preset::Cross => lang.pick("十字架（6個）", "Cross (6 pegs)"),
        Preset::Plus => lang.pick("プラス（9個）", "Plus (9 pegs)"),
        Preset::Fireplace => lang.pick("暖炉（11個）", "Fireplace (11 pegs)"),
        Preset::Pyramid => lang.pick("ピラミッド（16個）", "Pyramid (16 pegs)"),
        Preset::Arrow => lang.pick("矢印（17個）", "Arrow (17 pegs)"),
        Preset::DiamondFigure => lang.pick("ダイヤ（24個）", "Diamond (24 pegs)"),
        Preset::Random => lang.pick("おまかせ（16個）", "Random (16 pegs)"),
    }
}

pub fn brush_name(lang: Lang, symbol: char) -> &'static str {
    if symbol == 'o' { peg_brush(lang) } else { no_hole(lang) }
}

impl Explain for Fault {
    fn explain(self, lang: Lang) -> String {
        match self {
            Self::NotAHole(cell) => not_a_hole(lang, cell),
            Self::NoPeg(cell) => no_peg(lang, cell),
            Self::Occupied(cell) => occupied(lang, cell),
            Self::NotInLine => not_in_line(lang).into(),
            Self::NothingToJump => nothing_to_jump(lang).into(),
            Self::NoLanding => no_landing(lang).into(),
            Self::Finished => common::finished(lang).into(),
            Self::NoPegs => no_pegs(lang).into(),
        }
    }

    fn explain_text(error: TextError) -> Option<Refusal> {
        match error {
            TextError::Form(Form::UnevenIndent) => Some(Refusal::bad_input(uneven_indent)),
            TextError::Form(Form::PegOrHole) => Some(Refusal::bad_input(peg_or_hole)),
            _ => None,
        }
    }
}
