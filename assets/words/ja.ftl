## Found by the name of a game, an option, a figure or a reason

chains-title = チェインズ
chains-goal = 同じ色を4つつなげて消します。連鎖で相手を埋めましょう。
chains-lessons = 落ちてくる2個組を動かし、同じ色を4つ以上つなげると消えます。
    上のブロックが落ちてまた消えると連鎖です。長いほど強力になります。
    連鎖すると相手に灰色のジャマーが降ります。フィールドの上の予告は、連鎖で相殺できます。
    ×印のマスが埋まると負けです。
    ラッシュでは、相殺するたびに輪がたまります。いっぱいになると、できあがった連鎖が出ます。ツモで消せる3つのつながりを探しましょう。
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
raiders-goal = 敵とライバルを撃ち、アイテムを取りましょう。得点の高い人の勝ちです。
raiders-lessons = 左右に移動し、上下を押すたびに速度が変わります。弾は進む向きに出ます。
    空は上下がつながっています。レーダーで全体が見えます。
    被弾や衝突で1機失います。復帰直後はバリアに守られます。
    スウォームではキャリアーがアイテムを残し、3ウェーブごとにガーディアンが来ます。設定で、押している間だけ加速するようにもできます。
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
reason-no-contest = 続けられませんでした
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

graph-jammers-sent = 送ったジャマー
graph-jammers-pending = 待機中のジャマー
rate-pairs-s = 組/秒
rate-attack-min = 攻撃/分
role-drop = 即落下
role-fall-faster = 落下
role-turn-right = 右回転
role-turn-left = 左回転
round-number = ラウンド{ $number }
you = あなた
win = 勝ち！
draw = 引き分け
out = ダウン
go = スタート！
all-clear = 全消し
attack = 攻撃力
would-fire = 連鎖できる
all-clear-call = 全消し！

## lines

role-up = 上
role-down = 下
role-place = 置く
role-next-empty-square = 次の空きマス
graph-stones = 石の数
the-board-is-full = 盤が埋まりました
in-a-row = { $length }つ並びました
lines-at-once = { $lines }列同時

## raiders

graph-score = スコア
graph-lives = 残機
role-thrust-up = 上へ加速
role-thrust-down = 下へ加速
role-fire = 発射
raider-drifters = ドリフター
raider-zigzag = ジグザグに進む
raider-gunners = ガンナー
raider-glow-then-fire = 光ってから撃つ
raider-stalkers = ストーカー
raider-home-in = 追ってくる
raider-spinners = スピナー
raider-fire-rings = 弾を輪に撃つ
wave-number = ウェーブ{ $number }
watching-name = { $name }を観戦中
last-life = 最後の1機
lives-left = 残り{ $lives }機
ready-in-seconds = 復帰まで { $seconds }
you-are-out-watching = 脱落しました。{ $watching }
ship-out = { $name }が脱落
ship-joins = { $name }が参戦
ship-left = { $name }が退出
scoreboard-left = 退出
scoreboard-out = 脱落
away-seconds = 不在 { $seconds }
lives = { $lives }機

## reversi

role-place-a-disc = 石を置く
role-next-legal-move = 次の候補
graph-discs = 石の数
most-to-least-with-empties = { $most } 対 { $least }（空きマスを含む）
most-to-least = { $most } 対 { $least }

## turns

name-away = { $name }（不在）
name-gone = { $name }（退出）
name-you = { $name }・自分
your-move = あなたの番
side-to-move = { $side }の番
other-had-no-move = { $other }はパス
tap-twice = タップで選び、もう一度で置きます
other-played-square = { $other }：{ $square }
you-win = あなたの勝ち！
name-wins = { $name }の勝ち
match-over = 試合終了
both = 両者
loser-resigned = { $loser }の投了
loser-ran-out-of-time = { $loser }の時間切れ
loser-left = { $loser }が退出
stopped-at-the-frame-limit = フレーム上限で終了
side-must-pass = { $side }はパスです

## net

error-no-room = リンクにルーム名がありません（?room=名前）
error-server-down = { $server } のサーバーに接続できません。接続とリンクを確認し、ホストがゲームを開いているか聞いてください
error-not-a-server = { $server } はこの版のTaisenサーバーではないようです
error-server-full = サーバーが満員です。あとで試すか、別のサーバーを選んでください
error-empty-room = ルームに誰もいません。新しいリンクをもらってください
error-room-full = ルームは満員です（64人まで）
error-removed = ホストによってルームから外されました
error-room-closed = ほかのプレイヤーは退出しました
error-no-route = ルームは見つかりましたが直接つながらず、どちらか、またはサーバーで中継がオフです。二人とも中継を自動にするか、別のネットワークを試してください
error-network = 接続できません：{ $cause }
error-room-is-newer = ルームのTaisenのほうが新しい版です。更新してください
error-room-is-older = ルームのTaisenは古い版です。ホストの更新が必要です
error-desync = プレイヤー間で状態がずれたため試合を中止しました。リプレイは保存されています
error-abandoned = 無効試合です。試合を続けられず、原因がどちらかも分かりません
no-contest-as-cut-off = 接続が切れたため、ここでは無効試合です。相手がサーバーにつながっていた場合は、相手の勝ちになります
match-ended-without-you = 接続が切れている間に試合は終わりました。結果はルームにあります
server-has-no-relay = このサーバーには中継機能がないため、アドレスを隠せません。中継を自動にするか、別のサーバーを選んでください
websocket-is-blocked = サーバーは応答しますが、WebSocketを開けません（{ $cause }）。別のネットワークを試すか、プロキシやトンネルの設定を管理者に確認してください
address-is-full = 同じアドレスからの接続が多すぎます。しばらく待つか、別のネットワークを試してください
phrase-hello = こんにちは！
phrase-good-luck = よろしく！
phrase-good-game = ナイスゲーム！
phrase-one-more = もう一回？
phrase-just-a-moment = ちょっと待って
phrase-bye = またね！
error-address = { $text } は http://HOST:3536/ のようなアドレスではありません
error-room-name = ルーム名は半角の英数字、-、_で{ $most }文字までです
error-bad-match = ルームの試合を始められません：{ $error }

## room

blocker-busy = すべての試合が進行中です
blocker-too-few = このゲームには{ $players }人必要です
blocker-unlinked = { $first }と{ $second }がつながっていません
held-up-by-silence = 先にルームにいた人の応答を待っています
held-up-by-absence = あと { $count } 人を待っています
held-up-by-unready = { $names }の準備を待っています
name-is-watching = { $name }が観戦しています
name-joined = { $name }が参加しました
name-is-cut-off = { $name }の接続が切れました。あと{ $left }秒待ちます
name-is-back = { $name }が戻りました
you-are-cut-off = 接続が切れました。席は最長30秒残ります
nobody-can-tell = プレイヤー同士がつながらず、原因がどちらかは分かりません
you-lost-your-seat = 接続が長く切れていたため、試合はあなた抜きで進みました
match-is-called-off = 全員がそろわなかったため、試合は中止になりました
round-robin-is-over = { $count ->
    [0] 総当たり戦が終わりました
   *[other] 総当たり戦の優勝は{ $names }です
    }
knockout-is-over = { $count ->
    [0] トーナメントが終わりました
   *[other] トーナメントの優勝は{ $names }です
    }
chat-is-empty = メッセージが空です
chat-is-too-long = メッセージは{ $most }文字までです
chat-is-too-fast = 少し待ってから送ってください
name-left = { $name }が退出しました
you-now-own-the-room = あなたがルームのホストになりました
name-now-owns-the-room = { $name }がホストになりました
guest-is-turned-away = 満員（64人）のため参加できない人がいました
stranger-is-newer = 新しい版のTaisenの人が参加できませんでした。更新してください
stranger-is-older = 古い版のTaisenの人が参加できませんでした。相手の更新が必要です

## play

token-not-saved = 再起動すると席に戻れません：{ $error }
server-is-lost = サーバーに接続できないため、新しい参加者は入れません。直接の接続は続きます。ほかはサーバーが戻ると再開します。
server-is-back = サーバーに再接続しました
guest-is-stranded = リンクを開いた人がいますが、接続できません。どちらか、またはサーバーで中継がオフです。二人とも中継を自動にするか、別のネットワークを試してください。
waiting-for-the-host = ホストを待っています…
waiting-for-the-host-note = ホストがゲームに戻るとすぐに入れます。退出している場合は、新しいリンクをもらってください。
searching = 対戦相手を探しています…
searching-note = { $game }の相手が見つかり次第、試合が始まります。
server-stops = このコンピューターがルームのサーバーでした。もう一度開くまで、リンクと中継は止まります。

## replay

error-not-a-replay = Taisenのリプレイではありません
error-broken-link = リンクが途中で切れています。もう一度もらうか、ファイルをもらってください
replay = リプレイ
the-leader = 首位
follow = 視点
worst-moves = 悪手の一覧
review-the-game = 対局を検討
graphs = グラフ
share-as-a-link = リンクをコピー
share-from = { $time }へのリンクをコピー
close-the-replay = リプレイを閉じる
none-so-far = 今のところありません。
too-long-for-a-link = 長すぎてリンクにできません。ファイルを送ってください。
take-over-at = { $time }から操作
your-seat = 自分の席
as-recorded = 記録どおり
the-others = ほかの席
reading = 読み込み中…
error-too-large = リプレイにしては大きすぎます（{ $most } MiBまで）
error-no-header = ファイルが試合の開始前で切れています
error-damaged = { $time }より後が壊れています
error-diverged = { $time }あたりから記録と合いません
take-over = 自分で操作
share = 共有
more = その他
review = 検討
share-without-a-server = サーバーが未設定のため、リンクはブラウザでは開けません。Taisenの「リプレイ」に貼り付けると開けます。サーバーは「オンライン対戦」で設定します。
replay-stops-early = 試合の途中（{ $time }）で切れています
nothing-to-take-over = この時点で試合は終わっています。少し戻してください。

## server

reach-local-network = このリンクはローカルネットワーク内でのみ使えます。
no-page = このコンピューターにはブラウザ版がないため、相手にもTaisenのインストールが必要です。
no-page-remedy = Taisenのソースで scripts/build-web --install を使うか、リリースの web/dist を { $folder } にコピーしてください
reach-this-machine = このリンクはこのコンピューターでのみ使えます。
link-at-home = 同じネットワーク内では { $link } を使ってください
port-no-router = ルーターがUPnPにもNAT-PMPにも応答しません。ルーターの設定で有効にするか、TCPポート { $port } を手動で転送するか、トンネルと --public-url を使ってください。
port-behind-carrier = ルーターに公開アドレスがありません。通信会社のNATか別のルーターの内側にあるため、ポートを開けません。トンネルと --public-url を使うか、サーバーを選ぶか、友だちにホストを頼んでください。
port-refused = ルーターがポートを開けませんでした（{ $cause }）。TCPポート { $port } を手動で転送するか、トンネルと --public-url を使ってください。
port-not-listening = サーバーのアドレスにルーターから接続できません。--listen を外すか、0.0.0.0 を指定してください。

## activity

replay-unplayable = このリプレイは再生できません：{ $error }

## hints

role-move = 移動
person-number = { $number }人目：
no-controls = キーもパッドもありません
person-has-no-controls = { $number }人目が操作できません。パッドをつなぐか、操作設定でキーを割り当ててください。
tap-a-square = マスをタップします。小さいマスは1回目で選び、2回目で置きます。

## hud

press-to-play-on = ボタンを押すと再開します
watching-can-join = 観戦中。メニューから参加できます。
watching = 観戦中
network-figures = Ping { $ping } ms { $route }   ロールバック { $depth }   遅延 { $delay }
waiting-for-name = { $name }の復帰を待っています：{ $seconds }
getting-in-step = 同期しています…
adrift-for = 通信が途切れています。{ $seconds }秒後に無効試合になります
route-direct = 直接
route-relay = 中継
route-mixed = （中継：{ $names }）
slowed-by-own-device = 低速：この端末の処理が追いつきません
slowed-by-own-connection = 低速：あなたの接続が不安定です
slowed-by-device = 低速：{ $name }の端末の処理が追いつきません
slowed-by-silence = 低速：{ $name }から応答がありません
slowed-by-congestion = 低速：{ $name }との回線が混んでいます
slowed-by-distance = 低速：{ $name }とのPingが高すぎます

## page

on = オン
off = オフ
back = 戻る

## browser

ok = OK
cancel = キャンセル
send-this-link = このリンクを送ってください
copy = コピー
close = 閉じる
server-this-pages = このページ
copy-by-hand = コピーできませんでした。文字を選んでコピーしてください
letter-cannot-be-shown = { $place }文字目は表示できません。使えるのは英数字、かな、一般的な漢字です

## native

copied = コピーしました
cannot-copy = コピーできません：{ $error }
the-clipboard-holds-no-text = クリップボードに文字がありません
use-the-clipboard = クリップボードを使う
file-path = ファイルのパス
saved-as = { $item } に保存しました
server-this-computer = このコンピューター

## coach

game-ladder = { $game } 勝ち抜き
name-locked = { $name }：未解放
ladder-note = 勝つか引き分けると次のレベルが開きます。
ladder-record = { $wins }勝 { $draws }分 { $losses }敗
ladder-bests = 最高 { $best_score }点 最短 { $time }
practice = 練習
start = スタート
practice-note = ひとり用です。やり直し、ヒント、ジャマーの呼び出しが使えます。

## controls

controls = 操作設定
playing-alone = ひとりで
player-number = プレイヤー{ $number }
for = 対象
bound-to = キー { $keys }
    パッド { $pad }
stick-dead-zone = スティックの遊び
reset-all = すべて初期化
press-to-bind = キーかパッドのボタンを押してください。EscかStartで中止します。
control-left = 左
control-right = 右
control-up = 上・即落下
control-down = 下
control-primary = 右回転・発射・置く
control-secondary = 左回転・次の候補
unbound = なし
reset-question = 全員のキーとボタンを初期設定に戻しますか？
key-is-taken = { $key } はプレイヤー{ $number }の「{ $control }」です。付け替えますか？
take-the-key = 付け替える

## library

damaged-file = 破損：{ $file }
a-v-b = { $a } 対 { $b }
count-players = { $count }人
unfinished = 未完了
no-contest = 無効試合
another-game = 別のゲーム
replays = リプレイ
all = すべて
kept = 保護済み
show = 表示
library-empty = まだありません。対戦はすべて保存されます。
open-import-or-tidy = 開く・整理
open-a-file = ファイルを開く
paste-a-replay = リンクや棋譜を貼り付ける
paste-question = リプレイのリンクかリバーシの棋譜
drop-a-file = ファイルはウィンドウにドロップしても開けます。
watch = 再生
save-as-a-file = ファイルに保存
stop-keeping = 保護をやめる
keep = 保護する
delete = 削除
too-many-games = メニューからは{ $most_imported }局までです。taisen import を使ってください。
games-imported = { $count }局を取り込みました
mark-kept = 保護済み
mark-takeover = 途中から操作
count-replays = { $count }件
search = 検索
search-for = 検索：{ $words }
search-question = 名前、ゲーム名、日付など（空欄ですべて）
delete-question = このリプレイを削除しますか？元には戻せません。
delete-listed = 一覧の{ $count }件を削除（保護済みは除く）
delete-listed-question = { $count }件のリプレイを削除しますか？元には戻せません。
open-it = 開く
open-during-match = ファイルを開きますか？その間、試合は止まります。
open-during-online-match = ファイルを開きますか？その間も試合は進みます。

## lobby

connecting = 接続中…
ready = 準備OK
start-now = 今すぐ開始
leave-the-room = ルームを出る
name-owner = { $name }（ホスト）
lobby-you = あなた
no-link = 未接続
lobby-ready = 準備OK
waiting-for-guests = 誰かがリンクを開くのを待っています。
waiting-cancel = 待機中…（取り消す）
copy-the-invite-link = 招待リンクをコピー
join-in = 参加する
ready-for-the-next-match = 次の試合に参加する
cannot-start = 開始できません：{ $blocker }
bots = CPUの数
bots-level = CPUのレベル
list-publicly = 一覧に公開
lobby-watching = 観戦
lobby-playing = 対戦中
lobby-next = 次
lobby-place = { $place }番目
lobby-not-ready = 準備中
lobby-away = 不在
lobby-sitting-out = 休み
join-the-queue = 対戦に加わる
next-up = 次：{ $names }
versus = 対
chat = チャット
type-a-line = メッセージを書く
say-a-phrase = ひとこと
chat-is-quiet = まだメッセージはありません。
people = メンバー
you-are-here-to = あなた
stance-play = 対戦する
stance-watch = 観戦する
stance-sit-out = 休む
mute-member = ミュート
plays-next = 次に対戦
remove-member = 退出させる
remove-question = { $name }はこのルームに戻れなくなります。
record-in-all = 通算：{ $won }勝 { $drawn }分 { $lost }敗
record-against = 対{ $name }：{ $won }勝 { $drawn }分 { $lost }敗
standings = 順位
past-matches = これまでの試合
no-results-yet = まだ試合はありません。
bracket-round = { $round }回戦
bracket-final = 決勝
bracket-bye = 不戦勝
head-won = 勝
head-drawn = 分
head-lost = 敗
head-points = 勝ち点
standings-of = 範囲
standings-of-event = この大会
standings-of-all = 全試合
save-as-csv = CSVで保存
save-as-json = JSONで保存
who-plays-next = 対戦の順番
seats-at-a-table = 1試合の人数
tables-at-once = 同時の試合数
count-automatic = 自動
rotation-winner-stays = 勝ち残り
rotation-round-robin = 総当たり
rotation-knockout = トーナメント
rotation-by-hand = 手動
rotation-winner-stays-note = 勝った人が残り、ほかの人は列の最後に並びます。
rotation-round-robin-note = 全員と1回ずつ対戦します。全員の準備ができると始まり、途中からも参加できます。
rotation-knockout-note = 各試合から1人が勝ち上がります。全員の準備ができると始まります。
rotation-by-hand-note = 「メンバー」から毎回の対戦者を選びます。
open-to-the-internet = インターネットに公開
close-to-the-internet = 公開をやめる
asking-the-router = ルーターに問い合わせています…
ask-the-router-again = ルーターにもう一度問い合わせる
make-a-new-link = 新しいリンクを作る
new-link-question = 古いリンクは使えなくなります。今いる人にも新しいリンクが必要です。
leaving-stops-the-server = このコンピューターがルームのサーバーです。退出するとリンクは使えなくなり、中継中のプレイヤーは切断されます。次にルームを開くと、同じリンクが使えます。
room-settings = ルーム設定
tables = 対戦表
queue = 順番
count-in-the-room = ルーム内 { $count }人
chat-and-people = チャット・メンバー・順位
hide-the-link = リンクを隠す
show-the-link = リンクを表示
link-is-hidden = リンクは非表示です
leave-question = ルームを出ますか？戻るにはリンクが必要です。
leaving-forfeits = 今出ると、この試合は負けになります。
save-matches-as-csv = 試合の一覧をCSVで保存

## screens

tagline = リンクを送って、すぐ対戦。
play-online = オンライン対戦
settings = 設定
quit = 終了
menu = メニュー
the-match-goes-on-meanwhile = この間も試合は進みます。
paused = ポーズ
resume = 再開
resign = 投了
start-again = 最初から
try-again = もう一度
how-to-play = 遊び方
quit-to-the-title = タイトルへ
fullscreen = 全画面
leave-fullscreen = 全画面を終了
resign-question = 投了しますか？
leaving-ends-the-match = 試合は途中です。結果なしで終わります。

## online

open-a-room = ルームを作る
join-by-link = リンクで参加
watch-by-link = リンクで観戦
room-name = ルーム名
room-name-secret = 自動
room-name-question = 毎回使うルーム名（他人にも推測できます）。空にすると自動になります
detail-queue = { $detail }、順番待ち
quick-match = クイックマッチ
public-rooms = 公開ルーム
server = サーバー
server-empty-for-none = サーバー（空欄で指定なし）
paste-the-invite-link = 招待リンクを貼り付け
asking-the-server = 問い合わせ中…
no-public-rooms = 公開中のルームはありません。
use-the-relay = 中継
relay-auto = 自動
relay-always = 常に
relay-never = 使わない
relay-auto-note = 可能なら直接つなぐため、ほかのプレイヤーにIPアドレスが見えます。
relay-always-note = サーバー経由で対戦し、ほかのプレイヤーからIPアドレスを隠します。
relay-never-note = 直接の接続だけを使います。ネットワークによってはつながりません。
ask-again = 一覧を更新
cannot-host = このコンピューターでルームを開けません：{ $error }

## result

on-to-level = レベル{ $level }へ
rematch = 再戦
back-to-the-title = タイトルへ戻る
back-to-the-room = ルームへ戻る
name-wants-a-rematch = { $name }が再戦を希望しています

## settings

your-name = 名前
as-the-system = システムに従う
language = 言語
sounds = 効果音
music = 音楽
reduce-motion = 揺れを減らす
reduce-flashing = 点滅を減らす
repeat-and-delay = リピートと遅延
repeat-after = リピート開始
repeat-every = リピート間隔
input-delay = 入力遅延
by-ping = 自動
timing-note = 次の対戦またはルームから反映されます。

## setup

game = ゲーム
person = 人間
bot-level = CPU レベル{ $level }
players = プレイヤー
options = ルール
ladder = 勝ち抜き
how-many = 人数

## state

match-not-saved = この試合は保存されません：{ $error }
settings-not-saved = 設定を保存できません：{ $error }

## deck

deck-move = 1手
deck-frame = コマ
deck-slower = 遅く
deck-faster = 速く
deck-play = 再生
deck-pause = 一時停止

## graph

graph-extent = 最大 { $peak }（{ $time }）

## review

move-is-best = { $name }は最善
move-loses = { $name }は{ $loss }石損
move-loses-about = { $name }は約{ $loss }石損
review-progress = 検討中：{ $done } / { $total }手
verdict-values-are-exact = { $verdict }。評価値は確定です。
verdict-marks-an-estimate = { $verdict }。?は推定値です。

## tools

undo = 戻す
redo = 進める
hint = ヒント
jammers = ジャマー

## sim

names-share-the-win = { $names }の同時優勝
error-unknown-game = この版のTaisenに { $game } というゲームはありません
error-needs-an-update = 新しい版のTaisenで作られています。更新してください
error-name = 名前は1文字から{ $most }文字までです
error-seats = 人数や席がゲームに合いません
error-options = ルールの値が範囲外です

## store

settings-set-aside = 設定を読めませんでした（{ $cause }）。{ $aside } として残しました
settings-not-set-aside = 設定を読めませんでした（{ $cause }）。{ $error }
cannot-read = { $place } を読めません：{ $cause }
cannot-write = { $place } に書き込めません：{ $cause }
cannot-delete = { $place } を削除できません：{ $cause }
cause-not-there = 見つかりません
cause-not-allowed = 許可されていません
cause-disk-full = ディスクがいっぱいです
cause-folder = フォルダーです
cause-in-use = 別のプログラムが書き込み中です

## import

import-not-text = Taisenのリプレイでも、テキストの棋譜でもありません
import-nothing = 棋譜が見つかりません
import-no-reversi = リバーシの棋譜が見つかりません。f5d6c3 のような手順、PGN、GGFが読めます
import-problem = { $number }局目（{ $line }行目）：{ $problem }
import-no-game = 棋譜が見つかりません。f5d6c3 や h8i9 のような手順、PGN、SGF、GGF、WTHOR、JSON、PSQ が読めます
import-problem-in-game = { $number }局目：{ $problem }
import-other-game = リバーシでも五目並べでもなく、{ $game } の棋譜です
import-not-that-game = { $wanted }ではなく{ $game }の棋譜です
import-which-game = リバーシは{ $square }から始まりません。五目並べなら --game gomoku を付けて読み込んでください
import-gomoku-size = 盤の大きさは9から20で、{ $size } は使えません
import-anti-game = 石の少ない方が勝つルールの棋譜です
import-breaks-off = 途中で切れています
import-too-long = 1局の上限の1 MiBを超えています
import-no-point = { $word } は位置として読めません
import-set-midway = 対局の途中で石を並べ直しています
import-in-a-variation = 変化の{ $problem }
import-bad-json = JSONを棋譜として読めません：{ $cause }
illegal-forbidden = 黒の禁手です
import-size = 盤の大きさは4、6、8、10のどれかです（{ $size }）
import-needless-pass = { $number }手目：{ $side }は打てるのにパスしています
import-no-move = { $number }手目：{ $word } は手として読めません
import-illegal = { $number }手目：{ $square }には打てません。{ $cause }
import-no-moves = 手がありません
illegal-after-the-end = 対局は終わっています
illegal-off-the-board = 盤の外です
illegal-taken = すでに石があります
illegal-out-of-turn = { $side }の番です
illegal-flips-nothing = { $side }が返せる石がありません
error-position = 開始局面が正しくありません：{ $problem }
position-is-over = どちらも打てません
position-marks = 盤は{ $cells }マスですが、記号が{ $marks }個あります
position-letter = { $letter } はX、O、-のどれでもありません

## Chains' modes

option-mode = モード
mode-classic = クラシック
mode-rush = ラッシュ
mode-endless = エンドレス
option-team = チーム
option-rows = ジャマーの段数
figure-sent = 攻撃
reason-solved = 問題を解きました
reason-unsolved = 目標に届きませんでした
rush-call = ラッシュ！
jammers-held = ジャマー{ $jammers }個が待機中
speed = 速さ
team-number = チーム{ $number }
solved = 正解！
unsolved = 残念
time-up = 時間切れ
wasted-presses = むだ押し
looking-for-a-way = 解を探しています…
no-way-from-here = ここからは無理です。戻しましょう。
chance-offset = { $steps }連鎖で{ $falling }個中{ $offset }個を相殺できました
chance-bigger-chain = { $fired }連鎖のところ、{ $steps }連鎖が打てました

## Teams and handicaps

teams-and-handicaps = チームとハンデ
terms-of-player = プレイヤー{ $number }の条件
terms-of = { $name }のチームとハンデ
term-none = なし
term-usual = 全員と同じ
terms-note = 色やジャマー1個の点数を減らすと有利に、ジャマーの段を増やすと不利になります。
terms-in-a-room = チームやハンデは、メンバーの名前を選んで決めます。
all-on-one-team = 全員が同じチームなので、相手がいません。

## A review by rounds

missed-chances = 逃したチャンス
no-chances = 逃した連鎖や相殺はありません。
first-chances = { $all }件中、最初の{ $listed }件です。
try-it = 試す
field-to-the-workbench = { $name }のフィールドを作業台で開く

## Goals

goal-at-least = { $number }以上
goal-exactly = ちょうど{ $number }
goal-clear = { $blocks }をすべて消す
goal-total-colours = 合わせて{ $amount }の色を消す
goal-total-blocks = { $blocks }を合わせて{ $amount }消す
goal-chain = { $amount }の連鎖をする
goal-chain-clear = { $amount }の連鎖で{ $blocks }をすべて消す
goal-colours-at-once = { $amount }の色を同時に消す
goal-blocks-at-once = { $blocks }を{ $amount }同時に消す
goal-groups-at-once = { $blocks }のかたまりを{ $amount }同時に消す
goal-group-size = { $blocks }を{ $amount }つなげて消す
blocks-all = ブロック
blocks-coloured = 色ブロック
blocks-jammers = ジャマー
blocks-red = 赤
blocks-green = 緑
blocks-blue = 青
blocks-yellow = 黄
blocks-purple = 紫
measure-clear = 全部消す
measure-total-colours = 色の合計
measure-total-blocks = 個数の合計
measure-chain = 連鎖
measure-chain-clear = 連鎖で全部消す
measure-colours-at-once = 同時の色数
measure-blocks-at-once = 同時の個数
measure-groups-at-once = 同時の組数
measure-group-size = 連結の数

## The workbench

workbench = 作業台
field = フィールド
pairs = ツモ
goal = 目標
pairs-as-dealt = おまかせ
jammers-in-the-tray = ジャマー{ $jammers }個が待機しています。
open-a-link = リンク入力
paste-a-position = Taisen、ishikawapuyo.net、puyop.com、puyonexus.com のリンク
clear = 消去
clear-the-workbench = フィールド、ツモ、目標を消去しますか？
stop-at-each-step = 連鎖を1段ずつ
press-for-the-next-step = ボタンを押すと次の段に進みます
restart = 最初へ
same-pairs-again = 同じツモで
new-pairs = 新しいツモで
edit-from-here = ここから編集
back-to-the-workbench = 作業台に戻る
cell-empty = 空き
cell-place = { $column }列{ $row }段
brush = { $block }で塗る
pair-upper = ツモ{ $number }の上
pair-lower = ツモ{ $number }の下
add-a-pair = 追加
one-fewer = 減らす
pairs-note = 色を選んでからブロックを選びます。目標がなければ、この後はおまかせのツモが続きます。
goal-note = 目標を決めると問題になり、試したり共有したりできます。
goal-number = 数
more-will-do = それ以上も可
which-blocks = 対象
count-solutions = 解の数を調べる
solutions = 解は{ $count }通りです。
too-long-to-count = ツモが多すぎて、ここでは調べられません。`taisen solve chains` ならもっと調べられます。
a-puzzle-needs-pairs = 問題にはツモが1つ以上必要です。
for-other-simulators = ほかのシミュレーター用のリンク
holds-field-pairs-goal = フィールド、ツモ、目標
holds-field-pairs = フィールド、ツモ
holds-field = フィールド
link-of-no-known-kind = このリンクは、Taisenのリプレイでも、Taisen、ishikawapuyo.net、puyop.com、puyonexus.com のフィールドでもありません
position-unreadable = リンクを開けません：{ $cause }
position-foreign = Taisen、ishikawapuyo.net、ips.karou.jp、puyop.com、puyonexus.com のものではありません
position-stray-letter = 「{ $letter }」は使えない文字です
position-special-block = チェインズにない、かたいブロックや鉄、壁があります
position-size = フィールドが6×12ではありません
position-pairs = ツモが途中で切れているか、壊れています
position-too-many-pairs = ツモが{ $most }個を超えています
position-goal = 目標が途中で切れているか、チェインズにない種類です
position-tray = 待機中のジャマーが{ $most }までの数ではありません

## Puzzles and scores

puzzles = 問題
puzzle-number = 問題{ $number }
puzzle-solved = 問題{ $number }（正解済み）
puzzles-solved = { $all }問中{ $solved }問正解。作業台で自分の問題も作れます。
grade = 難しさ
next = 次へ
show-me = ヒントつきで
back-to-the-puzzles = 問題の一覧に戻る
for-a-score = スコアアタック
time-attack = タイムアタック
time-attack-note = 1分間、できあがった連鎖を次々に打ちます。長い連鎖で時間が増えます。
endless-note = フィールドが埋まるまで、ツモがどんどん速くなります。
best-score = ベスト：{ $score }
your-best-yet = 自己ベスト！
back-to-the-scores = スコアの一覧に戻る

## Lessons

lessons = レッスン
offer-the-first-lesson = はじめてなら、まずはレッスンから
next-lesson = 次のレッスン：{ $title }
lesson-done = 済み
back-to-the-lessons = レッスンの一覧に戻る
lesson-popping = 消し方
lesson-popping-1 = 同じ色が4つつながると消えます。ツモを赤のところへ動かして、落としましょう。
lesson-popping-2 = ツモを回して、緑をすき間に入れましょう。
lesson-popping-3 = 次のツモは横に見えています。2つのツモで黄を4つつなげましょう。
lesson-chain = 連鎖
lesson-chain-1 = 消えたブロックの上のものは落ちて、また消えることがあります。赤を消して、緑を見ましょう。
lesson-chain-2 = 今度は自分で組みます。緑を赤の上に置いてから、赤を消しましょう。
lesson-chain-3 = 連鎖は1段ごとにずっと強くなります。赤の上に、緑を下にして緑と青を立てましょう。
lesson-offsetting = 相殺
lesson-offsetting-1 = フィールドの上の5個のジャマーは、このツモの後に落ちます。2連鎖で相殺しましょう。
lesson-offsetting-2 = 14個来ています。黄を消しても相殺できません。長い連鎖を探しましょう。
lesson-stairs = 階段積み
lesson-stairs-1 = 階段積みは、3個の柱の上に隣の色を乗せた形です。左から赤を消しましょう。
lesson-stairs-2 = 赤の上に緑、緑の上に青を置いて階段を仕上げ、打ちましょう。
lesson-sandwich = はさみ込み
lesson-sandwich-1 = 赤が緑を上下に分けています。横から赤を消すと、緑がつながります。
lesson-sandwich-2 = 3つ目の赤と、その上の緑ではさみ込み、打ちましょう。
lesson-gtr = GTR
lesson-gtr-1 = GTRは連鎖を角で折り返し、発火点を上に残す形です。赤を消しましょう。
lesson-gtr-2 = 赤を壁側にしてツモを寝かせると、GTRの完成です。打ちましょう。
lesson-gtr-3 = 連鎖は右へ続きます。ほかの青のところへ落ちるように、青を緑の上に置いてから打ちましょう。
lesson-tail = 連鎖尾
lesson-tail-1 = 連鎖尾は連鎖の終わりを伸ばします。ほかの黄のところへ落ちるように、黄を青の上に寝かせましょう。
lesson-tail-2 = 階段にも連鎖尾をつけます。ほかの黄のところへ落ちるように黄を置いてから、打ちましょう。
lesson-digging = 掘り
lesson-digging-1 = ジャマーはつながっても消えません。隣のブロックが消えると一緒に消えます。
lesson-digging-2 = 連鎖が埋まっています。黄を消して赤まで掘り、打ちましょう。

## Club play

option-renju = 連珠ルール
option-opening = 序盤
opening-usual = 通常
opening-random = 互角ランダム
opening-swap2 = Swap2
reason-agreed = 合意による引き分け
take-back = 待った
offer-a-draw = 引き分け提案
draw-question = 引き分けで終わりますか？
allow-it = 待ったを認める
accept-the-draw = 引き分けにする
decline = 断る
name-asks-to-take-back = { $name }が待ったを求めています
name-offers-a-draw = { $name }が引き分けを提案
name-declines = { $name }が断りました
name-took-back = { $name }が一手戻しました
moves = 棋譜
reversi-aids = リバーシの補助表示
who-starts = 先手
by-lot = くじ引き
your-side = 希望する手番
by-turns = 交代
no-colour-yet = 色は未定
place-a-stone-for = { $side }の石を置いてください
name-places = { $name }が置きます
choose-a-colour = 色を選んでください
name-chooses = { $name }が選びます
name-takes-side = { $name }は{ $side }を選びました
swap-first-three = 最初の3手の{ $number }手目
swap-two-more = 追加2手の{ $number }手目
swap-white-is-next = 次は白の番です
take-black = 黒を持つ
take-white = 白を持つ
add-two-stones = 2手追加

## The analysis board, and reviews

analysis-board = 検討盤
analyse = 検討する
try-a-line = 検討する
analysis-starts-here = 盤に両方の手を打てます。戻って別の手を打つと変化になります。
analysis-keys = 左右で進む・戻る、上下で変化、WASDで選び、Enterでそこか最善手を打ちます。
analysis-gamepad = バンパー：進む・戻る　トリガー：変化　Start：メニュー
setting-keys = WASDで選び、Enterで置きます。右で色、下で手番、Endで検討します。
setting-gamepad = バンパー：色　トリガー：手番　Select：検討する
to-the-start = 最初へ
one-move-back = 一手戻る
one-move-on = 一手進む
to-the-end = 最後へ
next-variation = 次の変化
in-a-variation = 変化の中です
make-it-the-main-line = この変化を本線にする
delete-this-move = この手から先を消す
set-up-a-position = 局面を作る
erase = 消す
whose-move = 手番
paste-a-game = 棋譜を貼る
save-as-sgf = SGFで保存
save-as-pgn = PGNで保存
copy-as-sgf = SGFをコピー
close-the-board = 検討盤を閉じる
replace-the-analysis = 検討盤に変化があります。置き換えますか？
replace = 置き換える
game-over-score = 終局 { $black }–{ $white }
values-are-exact = 評価値は確定です
thinking-at-depth = 思考中：{ $depth }手先まで
estimates-at-depth = { $depth }手先までの推定値
forced-win-by = 必勝手順：{ $line }
worth-win = 勝{ $moves }
worth-loss = 負{ $moves }
at-move-number = { $number }手目：{ $verdict }
move-wins-in = { $name }は{ $moves }手で必勝
move-misses-a-win = { $name }は{ $moves }手の勝ちを逃します
move-allows-a-win = { $name }は{ $moves }手で負けます
move-is-too-late = { $name }：すでに負けています
move-costs-about = { $name }は約{ $loss }点の損

## Openings

opening-diagonal = 斜め取り
opening-parallel = 並び取り
opening-perpendicular = 縦取り
opening-snake = 蛇
opening-heath = 飛び出し
opening-raccoon-dog = たぬき
opening-rocket = ロケット
opening-cow = 牛
opening-chimney = チムニー
opening-bat = こうもり
opening-rose-v-toth = Rose-v-Toth
opening-tanida = Tanida
opening-buffalo = バッファロー
opening-wing = ウイング
opening-shaman = シャーマン
opening-inoue = 井上流
opening-bhagat = Bhagat
opening-rose = ローズ
opening-flat = フラット
opening-horse = 馬
opening-ganglion = Ganglion
opening-cat = 猫
opening-tiger = 虎
opening-stephenson = スティーブンソン
opening-no-kung = ノーカン
opening-comp-oth = コンポス
opening-brightwell = ブライトウェル
opening-rose-bill = ローズビル
opening-aubrey = Aubrey
opening-kansei = 寒星
opening-keigetsu = 渓月
opening-sosei = 疎星
opening-kagetsu = 花月
opening-zangetsu = 残月
opening-ugetsu = 雨月
opening-kinsei = 金星
opening-shogetsu = 松月
opening-kyugetsu = 丘月
opening-shingetsu = 新月
opening-zuisei = 瑞星
opening-sangetsu = 山月
opening-yusei = 遊星
opening-chosei = 長星
opening-kyogetsu = 峡月
opening-kosei = 恒星
opening-suigetsu = 水月
opening-ryusei = 流星
opening-ungetsu = 雲月
opening-hogetsu = 浦月
opening-rangetsu = 嵐月
opening-gingetsu = 銀月
opening-myojo = 明星
opening-shagetsu = 斜月
opening-meigetsu = 名月
opening-suisei = 彗星

## Chains' cast and stages

character-1 = ピップ
character-2 = モチ
character-3 = ブライン
character-4 = ジュノ
character-5 = ヴェスパー
name-level = { $name }（レベル{ $level }）
character-and-stage = キャラクターとステージ
choose-a-character = チェインズのキャラクターを選んでください
you-play-as = { $name }で遊びます
stage = ステージ
scenery-1 = 草原
scenery-2 = 港
scenery-3 = 雪山
scenery-4 = サンゴの海
blocks = ブロック
blocks-1 = いきもの
blocks-2 = 宝石
blocks-3 = 記号
chain-word = 連鎖
offset-call = 相殺！
winner = 優勝！
first-to = { $rounds }本先取
best-chain-of = 最大{ $steps }連鎖

## The swarm

mode-swarm = スウォーム
strain-1 = キャリアー
strain-1-habit = アイテムを残す
strain-2 = ダーター
strain-2-habit = 速く追ってくる
strain-3 = アイアン
strain-3-habit = 3発で倒せる
raider-guardian = ガーディアン
gift-1 = シールド
gift-2 = 1アップ
gift-3 = ランス
gift-4 = ノヴァ
gift-5 = 宝石 +500
lost-to-fire = 敵の弾に当たりました
lost-to-a-raider = 敵にぶつかりました
lost-to-the-guardian = ガーディアンにぶつかりました
lost-to-name = { $name }に撃たれました
lost-in-a-crash = { $name }とぶつかりました
skip-to-the-result = 結果へ進む
raiders-steering = レイダーズの加速
steer-by-tapping = 押すたび
steer-by-holding = 押している間

## The club

club = クラブ
rated-match = レート戦
next-rival = 次の相手
friendly-rematch = レートなしで再戦
searching-rated-note = { $game }のレートは{ $rating }です。差が{ $reach }までの相手を探しています。
figure-rating = レート
rival-found = 相手が見つかりました
rating-checking = クラブが対戦を確認しています…
rating-postponed = クラブにつながりません。対戦は保存され、あとで送られます。
rating-undecided = 対戦はクラブに送られました。相手の記録で結果が決まれば、レートが変わります。
rating-refused = この対戦はレートに入りません: { $cause }
rating-no-contest = どちらの勝ちか確認できないため、レートは変わりません。
rating-now = レートは{ $rating }（{ $change }）になりました。
rating-of = { $game }: { $rating }（{ $count }戦）
known-to-the-club-as = クラブでの名前: { $name }
no-record-yet = はじめてのレート戦でメンバーになります。登録はいりません。
club-pages = レートと対戦中のテーブル
club-own-page = 自分の記録
your-key = あなたのキー
key-note = クラブはこのキーであなたを見分けます。ほかの端末に貼り付けると、同じプレイヤーとして遊べます。キーを知っている人は、あなたになりすませます。
copy-my-key = キーをコピー
show-my-key = QRコードで表示
use-another-key = ほかのキーを使う
paste-the-key = キーを貼り付けてください
adopt-key-question = これからそのキーのプレイヤーとして遊びますか？今のキーは保存され、ここから戻せます。
use-this-key = 使う
use-the-former-key = 前のキーに戻す
key-adopted = この端末のキーを変えました。
delete-my-record = 自分の記録を削除
delete-record-question = このクラブのレート、記録、共有したリプレイを削除しますか？元には戻せません。
record-deleted = クラブの記録を削除しました。
record-none = クラブにあなたの記録はありません。
share-short-note = クラブがリプレイを1年間保存します。リンクを知っている人はだれでも見られます。
share-as-a-long-link = クラブを使わない長いリンクをコピー
fetching-the-replay = リプレイを読み込んでいます…
error-not-a-key = キーではありません。キーはtaisen-keyで始まります
error-mistyped-key = キーが途中で切れているか、まちがっています。もう一度コピーしてください
club-unreachable = { $server }のクラブにつながりません
club-absent = このサーバーにはクラブがなく、レートやリプレイを保存しません
club-closed = クラブのデータベースが止まっています。レートなしの対戦はできます
club-too-often = このアドレスからのリクエストが多すぎます。あとでもう一度試してください
club-malformed = クラブが読み取れません: { $cause }
club-too-large = クラブの上限（{ $limit } KiB）をこえています
club-bad-signature = リクエストのサインが合わないか、古くなっています
club-barred = このプレイヤーまたはリプレイは、クラブの管理者が削除しました
club-other-rules = クラブとゲームのバージョンがちがいます。どちらかのTaisenを更新してください
club-not-found = そのゲーム、対戦、リプレイはクラブにありません。期限切れか、削除された可能性があります
club-not-a-player = あなたはその対戦のプレイヤーではありません
club-repeated = その対戦はすでに送られています
club-over-quota = このクラブでリプレイを共有できる容量がいっぱいです
page-play = 遊ぶ
page-ratings = レート
page-live = 対戦中
page-find = プレイヤーを探す
page-player = プレイヤー
page-rating = レート
page-matches = 対戦数
page-higher = 上位へ
page-lower = 下位へ
page-earlier = 前の対戦
page-watch = 観戦
page-won = 勝ち
page-drawn = 引き分け
page-lost = 負け
page-no-contest = 無効
page-place = { $place }位
page-graph = 対戦ごとのレート
page-former-player = 元メンバー
page-provisional = 「?」のついたレートは、最近の対戦が少ないものです。
page-no-ratings = まだだれもいません。オンラインの「レート戦」から始めましょう。
page-no-matches = レート戦の記録はまだありません。
page-nothing-live = 今、公開中の対戦はありません。
page-not-found = そのプレイヤーやゲームは見つかりません。
page-closed = 今はレートを表示できません。対戦はできます。
page-count-matches = { $count }戦
page-count-players = { $count }人
