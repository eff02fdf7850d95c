## Found by the name of a game, an option, a figure or a reason

chains-title = チェインズ
chains-goal = 同じ色を4つつなげて消します。連鎖で相手を埋めましょう。
chains-lessons = 落ちてくる2個組を動かし、同じ色を4つ以上つなげると消えます。
    上のブロックが落ちてまた消えると連鎖です。長いほど強力になります。
    連鎖すると相手に灰色のジャマーが降ります。フィールドの上の予告は、連鎖で相殺できます。
    ×印のマスが埋まると負けです。
reversi-title = リバーシ
reversi-goal = 相手の石をはさんで裏返します。石の多いほうが勝ちです。
reversi-lessons = 相手の石を自分の石ではさむように置くと、はさんだ石が裏返ります。
    置ける場所には点が出ます。置けないときはパスです。
    両者とも置けなくなったら、石の多いほうが勝ちです。角の石は裏返されません。
tictactoe-title = 三目並べ
tictactoe-goal = 縦・横・斜めのどれかに3つ並べます。
tictactoe-lessons = 交互にマスへ印を付けます。Xが先手です。
    3つ並べると勝ちです。同時に2か所を狙えば、相手は片方しか防げません。
gomoku-title = 五目並べ
gomoku-goal = 縦・横・斜めのどれかに石を5つ並べます。
gomoku-lessons = 交互に線の交点へ石を置きます。黒が先手です。
    5つ並べると勝ちです。
    両端の空いた3つ並びは止めましょう。4つになると防げません。
raiders-title = レイダーズ
raiders-goal = 敵もライバルも1機100点。得点の高い人が勝ちです。
raiders-lessons = 左右に移動し、上下を押すたびに速度が変わります。弾は進む向きに出ます。
    空は上下がつながっています。レーダーで全体が見えます。
    被弾や衝突で1機失います。復帰直後はバリアに守られます。
option-rounds = 先取ラウンド
option-colours = 色の数
option-target = ジャマー1個の点数
option-margin = マージンタイム（秒）
option-hard-drop = 即落下
option-gravity = 自然落下
option-size = 盤の大きさ
option-overline = 6つ以上でも勝ち
option-move-time = 1手の秒数
option-clock = 持ち時間（秒）
option-increment = 加算（秒）
option-lives = 残機
option-time = 制限時間（秒）
option-friendly-fire = ライバルへの攻撃
figure-score = スコア
figure-best_chain = 最大連鎖
figure-rounds_won = 勝ち数
figure-discs = 石
figure-stones = 石
figure-lives = 残機
figure-raiders_shot = 敵撃墜
figure-rivals_shot = 対人撃墜
reason-topped-out = 最後まで残りました
reason-forfeit = 相手が退出しました
reason-frame-limit = フレーム上限で終了
reason-resigned = 投了
reason-timeout = 時間切れ
reason-no-moves = 打てる場所がなくなりました
reason-line = 列がそろいました
reason-board-full = 盤が埋まりました
reason-all-out = 全機が脱落しました
reason-last-ship = 残り1機になりました
reason-time = 時間切れ
side-Black = 黒
side-White = 白
side-X = X
side-O = O
storage-full = ブラウザの保存領域がいっぱいです。タブを閉じると新しいデータは消えます
storage-blocked = ブラウザの保存領域を使えません。タブを閉じると新しいデータは消えます
frames = { $count }フレーム

## chains

effects-all-clear = 全消し！
steps-chain = { $steps }連鎖！
would-fire = 連鎖できる
attack = 攻撃力
all-clear = 全消し
go = スタート！
out = ダウン
draw = 引き分け
win = 勝ち！
you = あなた
round-number = ラウンド{ $number }
role-turn-left = 左回転
role-turn-right = 右回転
role-fall-faster = 落下
role-drop = 即落下
rate-attack-min = 攻撃/分
rate-pairs-s = 組/秒
graph-jammers-pending = 待機中のジャマー
graph-jammers-sent = 送ったジャマー

## lines

lines-lines-at-once = { $lines }列同時
length-in-a-row = { $length }つ並びました
the-board-is-full = 盤が埋まりました
graph-stones = 石の数
role-next-empty-square = 次の空きマス
role-place = 置く
role-down = 下
role-up = 上

## raiders

lives-lives = { $lives }機
away-seconds = 不在 { $seconds }
scoreboard-out = 脱落
left = 退出
ship-left = { $name }が退出
ship-joins = { $name }が参戦
ship-out = { $name }が脱落
you-are-out-watching = 脱落しました。{ $watching }
ready-in-seconds = 復帰まで { $seconds }
lives-lives-left = 残り{ $lives }機
last-life = 最後の1機
watching-name = { $name }を観戦中
wave-number = ウェーブ{ $number }
raider-fire-rings = 弾を輪に撃つ
raider-spinners = スピナー
raider-home-in = 追ってくる
raider-stalkers = ストーカー
raider-glow-then-fire = 光ってから撃つ
raider-gunners = ガンナー
raider-zigzag = ジグザグに進む
raider-drifters = ドリフター
role-fire = 発射
role-thrust-down = 下へ加速
role-thrust-up = 上へ加速
graph-lives = 残機
graph-score = スコア

## reversi

most-to-least = { $most } 対 { $least }
most-to-least-with-the = { $most } 対 { $least }（空きマスを含む）
graph-discs = 石の数
role-next-legal-move = 次の候補
role-place-a-disc = 石を置く

## turns

side-must-pass = { $side }はパスです
stopped-at-the-frame-limit = フレーム上限で終了
loser-left = { $loser }が退出
loser-ran-out-of-time = { $loser }の時間切れ
loser-resigned = { $loser }の投了
both = 両者
match-over = 試合終了
name-wins = { $name }の勝ち
you-win = あなたの勝ち！
other-played-square = { $other }：{ $square }
tap-to-aim-and-again = タップで選び、もう一度で置きます
other-had-no-move = { $other }はパス
side-to-move = { $side }の番
your-move = あなたの番
name-you = { $name }（あなた）
name-gone = { $name }（退出）
name-away = { $name }（不在）

## net

phrase-bye = またね！
phrase-just-a-moment = ちょっと待って
phrase-one-more = もう一回？
phrase-good-game = ナイスゲーム！
phrase-good-luck = よろしく！
phrase-hello = こんにちは！
the-match-was-abandoned-by = 全員がいなくなったため試合は中止されました
the-match-is-stopped-its = プレイヤー間で状態がずれたため試合を中止しました。リプレイは保存されています
the-room-runs-an-older = ルームのTaisenは古い版です。ホストの更新が必要です
the-room-runs-a-newer = ルームのTaisenのほうが新しい版です。更新してください
the-network-failed-what-is = ネットワークエラーです（{ $what }）。接続を確認してください
found-the-room-but-could = ルームは見つかりましたが接続できません。サーバーにTURNリレー（--ice）が必要かもしれません
the-other-players-have-left = ほかのプレイヤーは退出しました
the-rooms-owner-removed-you = ホストによってルームから外されました
the-room-is-full = ルームは満員です
nobody-is-in-that-room = ルームに誰もいません。新しいリンクをもらってください
the-server-has-no-space = サーバーが満員です
what-did-not-answer-as = { $what } はこの版のTaisenサーバーではないようです
cannot-reach-the-server-at = { $what } のサーバーに接続できません。リンクとサーバーの状態を確認してください
the-link-names-no-room = リンクにルーム名がありません（?room=名前）

## room

someone-with-an-older-taisen = 古い版のTaisenの人が参加できませんでした。相手の更新が必要です
someone-with-a-newer-taisen = 新しい版のTaisenの人が参加できませんでした。更新してください
name-now-owns-the-room = { $name }がホストになりました
you-now-own-the-room = あなたがルームのホストになりました
name-left = { $name }が退出しました
name-is-back = { $name }が戻りました
name-lost-the-connection-and = { $name }の接続が切れました。あと{ $left }秒待ちます
name-joined = { $name }が参加しました
name-is-watching = { $name }が観戦しています
first-and-second-are-not = { $first }と{ $second }がつながっていません
this-game-needs-what-players = このゲームには{ $what }人必要です
a-match-is-under-way = 試合中です

## play

you-will-not-be-able = 再起動すると席に戻れません：{ $error }

## replay

watch-the-replay = リプレイを見る
reading = 読み込み中…
the-others = ほかの席
as-recorded = 記録どおり
your-seat = 自分の席
take-over-at-time = { $time }から操作
this-match-is-too-long = 長すぎてリンクにできません。ファイルを送ってください。
none-so-far = 今のところありません。
close-the-replay = リプレイを閉じる
share-from-time = { $time }から共有
share-as-a-link = リンクで共有
graphs = グラフ
review-the-game = 対局を検討
worst-moves = 悪手の一覧
follow = 視点
the-leader = 首位
take-over-from-here = ここから自分で操作
replay = リプレイ
the-link-is-cut-short = リンクが途中で切れています。もう一度もらうか、ファイルをもらってください
not-a-taisen-replay = Taisenのリプレイではありません

## server

reach-this-link-works-on-this = このリンクはこのコンピューターでのみ使えます。
reach-this-link-works-on-the = このリンクはローカルネットワーク内でのみ使えます。

## activity

that-replay-cannot-be-played = このリプレイは再生できません：{ $error }

## hints

role-move = 移動

## hud

getting-in-step = 同期しています…
waiting-for-name-to-come = { $name }の復帰を待っています：{ $seconds }
ping-ping-ms-rollback-depth = Ping { $ping } ms   ロールバック { $depth }   遅延 { $delay }
watching = 観戦中
watching-join-in-from-the = 観戦中。メニューから参加できます。
press-any-control-to-play = ボタンを押すと再開します

## page

back = 戻る
off = オフ
on = オン

## browser

server-this-pages = このページ
close = 閉じる
copy = コピー
send-this-link = このリンクを送ってください
cancel = キャンセル
ok = OK

## native

server-this-computer = このコンピューター
saved-as-item = { $item } に保存しました
a-files-path = ファイルのパス
use-the-clipboard = クリップボードを使う
the-clipboard-holds-no-text = クリップボードに文字がありません
cannot-copy-error = コピーできません：{ $error }
copied = コピーしました

## coach

play-alone-with-undo-hints = ひとり用です。やり直し、ヒント、ジャマーの呼び出しが使えます。
start = スタート
practice = 練習
best-score-best-score-quickest = 最高 { $best_score }点 最短 { $time }
wins-won-draws-drawn-losses = { $wins }勝 { $draws }分 { $losses }敗
a-win-or-a-draw = 勝つか引き分けると次のレベルが開きます。
name-locked = { $name }：未解放
game-ladder = { $game } 勝ち抜き

## controls

turn-left-next-move = 左回転・次の候補
turn-right-fire-place = 右回転・発射・置く
down = 下
up-or-drop = 上・即落下
right = 右
controls-left = 左
press-a-key-or-a = キーかパッドのボタンを押してください。EscかStartで中止します。
reset-all = すべて初期化
stick-dead-zone = スティックの遊び
keys-keys-npad-pad = キー { $keys }
    パッド { $pad }
for = 対象
player-number = プレイヤー{ $number }
playing-alone = ひとりで
controls = 操作設定

## library

count-games-are-now-in = { $count }局を取り込みました
that-is-games-games-the = { $games }局あります。メニューからは{ $most_imported }局までです。taisen import を使ってください。
delete = 削除
keep = 保護する
stop-keeping = 保護をやめる
save-as-a-file = ファイルに保存
watch = 再生
delete-them = 削除する
delete-every-replay-that-is = 保護していないリプレイをすべて削除しますか？元には戻せません。
a-file-can-also-be = ファイルはウィンドウにドロップしても開けます。
delete-all-that-are-not = 保護していないものを全削除
a-replay-link-or-a = リプレイのリンクかリバーシの棋譜
paste-a-replay-link-or = リンクや棋譜を貼り付ける
open-a-file = ファイルを開く
open-import-or-tidy = 開く・取り込む・整理
nothing-here-yet-every-match = まだありません。対戦はすべて保存されます。
kept-detail = 保護 { $detail }
page = ページ
page-of-pages = { $page } / { $pages }
show = 表示
kept = 保護済み
all = すべて
replays = リプレイ
another-game = 別のゲーム
unfinished = 未完了
count-players = { $count }人
a-v-b = { $a } 対 { $b }
damaged-file = 破損：{ $file }

## lobby

playing = 対戦
lobby-watching = 観戦
list-publicly = 一覧に公開
bots-level = CPUのレベル
bots = CPUの数
the-next-match = 次の試合
cannot-start-blocker = 開始できません：{ $blocker }
remove-someone = メンバーを退出させる
ready-for-the-next-match = 次の試合に参加する
join-in = 参加する
copy-the-invite-link = 招待リンクをコピー
waiting-cancel = 待機中…（取り消す）
watching-watching = { $watching }人が観戦中
waiting-for-someone-to-open = 誰かがリンクを開くのを待っています。
lobby-ready = 準備OK
no-link = 未接続
lobby-you = あなた
name-owner = { $name }（ホスト）
ping = Ping
wins = 勝ち
leave-the-room = ルームを出る
say-something = ひとこと
game-bots-and-room = ゲーム・CPU・ルーム設定
start-now = 今すぐ開始
ready = 準備OK
connecting = 接続中…

## screens

quit-to-the-title = タイトルへ
how-to-play = 遊び方
try-again = もう一度
start-again = 最初から
resign = 投了
resume = 再開
paused = ポーズ
the-match-goes-on-meanwhile = この間も試合は進みます。
menu = メニュー
quit = 終了
settings = 設定
play-online = オンライン対戦
play = あそぶ
send-a-friend-a-link = リンクを送って、すぐ対戦。

## online

detail-watch = { $detail } 観戦
no-room-is-listed-just = 公開中のルームはありません。
asking-the-server = 問い合わせ中…
paste-the-invite-link = 招待リンクを貼り付け
server-empty-for-none = サーバー（空欄で指定なし）
server = サーバー
public-rooms = 公開ルーム
quick-match = クイックマッチ
watch-by-link = リンクで観戦
join-by-link = リンクで参加
open-a-room = ルームを作る

## result

name-wants-a-rematch = { $name }が再戦を希望しています
back-to-the-room = ルームへ戻る
back-to-the-title = タイトルへ戻る
rematch = 再戦
on-to-level-level = レベル{ $level }へ

## settings

these-apply-from-the-next = 次の対戦またはルームから反映されます。
by-ping = 自動
input-delay = 入力遅延
repeat-every = リピート間隔
repeat-after = リピート開始
repeat-and-delay = リピートと遅延
reduce-flashing = 点滅を減らす
reduce-motion = 揺れを減らす
music = 音楽
sounds = 効果音
language = 言語
as-the-system = システムに従う
your-name = 名前

## setup

how-many = 人数
ladder = 勝ち抜き
options = ルール
players = プレイヤー
bot-level-level = CPU レベル{ $level }
person = 人間
game = ゲーム

## state

the-settings-are-not-being = 設定を保存できません：{ $error }
this-match-is-not-being = この試合は保存されません：{ $error }

## deck

deck-faster = 速く
deck-slower = 遅く
deck-frame = コマ
deck-move = 1手

## graph

up-to-peak-over-time = 最大 { $peak }（{ $time }）

## review

verdict-marks-an-estimate = { $verdict }。~は推定値です。
verdict-values-are-exact = { $verdict }。評価値は確定です。
reviewing-move-done-of-total = 検討中：{ $done } / { $total }手
name-loses-about-loss = { $name }は約{ $loss }石損
name-loses-loss = { $name }は{ $loss }石損
name-is-best = { $name }は最善

## tools

jammers = ジャマー
hint = ヒント
redo = 進める
undo = 戻す

## sim

names-share-the-win = { $names }の同時優勝

## store

settings-the-settings-could-not-be = 設定を読めませんでした（{ $cause }）。{ $error }
the-settings-could-not-be = 設定を読めませんでした（{ $cause }）。{ $aside } として残しました
