## Found by the name of a game, an option, a figure or a reason

chains-title = Chains
chains-goal = Join four of a colour to pop them. Set off chains to bury your rivals.
chains-lessons = Steer each pair as it falls. Four or more of a colour pop when they touch.
    What lay on top falls, and may pop too. That is a chain, and each step hits much harder.
    Chains drop grey jammers on your rivals. Answer with a chain to cancel those in the tray over your field.
    You are out when a block covers the cross.
reversi-title = Reversi
reversi-goal = Trap your rival's discs between yours to flip them. Most discs wins.
reversi-lessons = Place a disc so that a straight line of your rival's lies between it and another of yours. That line flips.
    Dots show where you can play. With no move, you pass.
    When neither can move, most discs wins. Corners can never be flipped.
tictactoe-title = Tic-tac-toe
tictactoe-goal = Get three in a row: across, down or on a diagonal.
tictactoe-lessons = Take turns to mark a square. X goes first.
    Three in a row wins. Make two threats at once, and your rival can block only one.
gomoku-title = Gomoku
gomoku-goal = Get five stones in a row: across, down or on a diagonal.
gomoku-lessons = Take turns to place a stone where lines cross. Black goes first.
    Five in a row wins.
    Block a row of three that is open at both ends: once it is four, it cannot be stopped.
raiders-title = Raiders
raiders-goal = Shoot raiders and rivals for 100 points each. The highest score wins.
raiders-lessons = Slide left and right. Each press of up or down changes your speed, and you fire the way you fly.
    The sky loops, and the radar shows all of it.
    A hit or a crash costs a life. The bubble around a new ship is its shield.
option-rounds = Rounds to win
option-colours = Colours
option-target = Points a jammer
option-margin = Margin time (s)
option-hard-drop = Hard drop
option-gravity = Gravity
option-size = Board size
option-overline = Six or more wins
option-move-time = Seconds a move
option-clock = Seconds each
option-increment = Increment (s)
option-lives = Lives
option-time = Time limit (s)
option-friendly-fire = Friendly fire
figure-score = score
figure-best_chain = best chain
figure-rounds_won = rounds
figure-discs = discs
figure-stones = stones
figure-lives = lives
figure-raiders_shot = raiders
figure-rivals_shot = rivals
reason-topped-out = The last field standing
reason-forfeit = A player left
reason-frame-limit = Stopped at the frame limit
reason-resigned = By resignation
reason-timeout = On time
reason-no-moves = No moves are left
reason-line = A line is made
reason-board-full = The board is full
reason-all-out = Every ship is out
reason-last-ship = One ship is left
reason-time = Time is up
side-Black = Black
side-White = White
side-X = X
side-O = O
storage-full = The browser's storage is full: nothing new outlasts this tab
storage-blocked = The browser's storage is blocked: nothing new outlasts this tab
frames = { $count ->
        [one] 1 frame
       *[other] { $count } frames
    }

## chains

effects-all-clear = All clear!
steps-chain = { $steps } chain!
would-fire = would fire
attack = Attack
all-clear = All clear
go = Go!
out = Out
draw = Draw
win = Win!
you = You
round-number = Round { $number }
role-turn-left = turn left
role-turn-right = turn right
role-fall-faster = fall faster
role-drop = drop
rate-attack-min = attack/min
rate-pairs-s = pairs/s
graph-jammers-pending = Jammers pending
graph-jammers-sent = Jammers sent

## lines

lines-lines-at-once = { $lines } lines at once
length-in-a-row = { $length } in a row
the-board-is-full = The board is full
graph-stones = Stones
role-next-empty-square = next empty square
role-place = place
role-down = down
role-up = up

## raiders

lives-lives = { $lives } lives
away-seconds = away { $seconds }
scoreboard-out = out
left = left
ship-left = { $name } has left
ship-joins = { $name } joins
ship-out = { $name } is out
you-are-out-watching = You are out. { $watching }
ready-in-seconds = Ready in { $seconds }
lives-lives-left = { $lives } lives left
last-life = Last life
watching-name = Watching { $name }
wave-number = Wave { $number }
raider-fire-rings = fire rings
raider-spinners = Spinners
raider-home-in = home in
raider-stalkers = Stalkers
raider-glow-then-fire = glow, then fire
raider-gunners = Gunners
raider-zigzag = zigzag
raider-drifters = Drifters
role-fire = fire
role-thrust-down = thrust down
role-thrust-up = thrust up
graph-lives = Lives
graph-score = Score

## reversi

most-to-least = { $most } to { $least }
most-to-least-with-the = { $most } to { $least } with the empty squares
graph-discs = Discs
role-next-legal-move = next legal move
role-place-a-disc = place a disc

## turns

side-must-pass = { $side } must pass
stopped-at-the-frame-limit = Stopped at the frame limit
loser-left = { $loser } left
loser-ran-out-of-time = { $loser } ran out of time
loser-resigned = { $loser } resigned
both = Both
match-over = Match over
name-wins = { $name } wins
you-win = You win!
other-played-square = { $other } played { $square }
tap-to-aim-and-again = Tap to aim, and again to place
other-had-no-move = { $other } had no move
side-to-move = { $side } to move
your-move = Your move
name-you = { $name }, you
name-gone = { $name }, gone
name-away = { $name }, away

## net

phrase-bye = Bye!
phrase-just-a-moment = Just a moment
phrase-one-more = One more?
phrase-good-game = Good game!
phrase-good-luck = Good luck!
phrase-hello = Hello!
the-match-was-abandoned-by = the match was abandoned by all of its players
the-match-is-stopped-its = the match is stopped: its state differs between players (a desync). The replay is kept
the-room-runs-an-older = the room runs an older version of Taisen: its owner must update
the-room-runs-a-newer = the room runs a newer version of Taisen: you must update
the-network-failed-what-is = the network failed ({ $what }): is this machine connected to one?
found-the-room-but-could = found the room but could not link to its players: the server may need a TURN relay (--ice)
the-other-players-have-left = the other players have left the room
the-rooms-owner-removed-you = the room's owner removed you
the-room-is-full = the room is full
nobody-is-in-that-room = nobody is in that room: ask for a new link
the-server-has-no-space = the server has no space for another room
what-did-not-answer-as = { $what } did not answer as a Taisen server of this version does
cannot-reach-the-server-at = cannot reach the server at { $what }: check the link, and that the server is running
the-link-names-no-room = the link names no room: it should end in ?room=NAME

## room

someone-with-an-older-taisen = Someone with an older Taisen could not join: they must update
someone-with-a-newer-taisen = Someone with a newer Taisen could not join: you must update
name-now-owns-the-room = { $name } now owns the room
you-now-own-the-room = You now own the room
name-left = { $name } left
name-is-back = { $name } is back
name-lost-the-connection-and = { $name } lost the connection, and has { $left } s to come back
name-joined = { $name } joined
name-is-watching = { $name } is watching
first-and-second-are-not = { $first } and { $second } are not linked to each other
this-game-needs-what-players = this game needs { $what } players
a-match-is-under-way = a match is under way

## play

you-will-not-be-able = You will not be able to rejoin after a restart: { $error }

## replay

watch-the-replay = Watch the replay
reading = Reading…
the-others = The others
as-recorded = as recorded
your-seat = Your seat
take-over-at-time = Take over at { $time }
this-match-is-too-long = This match is too long for a link. Send the file instead.
none-so-far = None so far.
close-the-replay = Close the replay
share-from-time = Share from { $time }
share-as-a-link = Share as a link
graphs = Graphs
review-the-game = Review the game
worst-moves = Worst moves
follow = Follow
the-leader = the leader
take-over-from-here = Take over from here
replay = Replay
the-link-is-cut-short = the link is cut short or damaged: ask for it again, or for the file
not-a-taisen-replay = not a Taisen replay

## server

reach-this-link-works-on-this = This link works on this machine only.
reach-this-link-works-on-the = This link works on the local network only.

## activity

that-replay-cannot-be-played = That replay cannot be played: { $error }

## hints

role-move = move

## hud

getting-in-step = Getting in step…
waiting-for-name-to-come = Waiting for { $name } to come back: { $seconds }
ping-ping-ms-rollback-depth = Ping { $ping } ms   Rollback { $depth }   Delay { $delay }
watching = Watching
watching-join-in-from-the = Watching. Join in from the menu.
press-any-control-to-play = Press any control to play on

## page

back = Back
off = off
on = on

## browser

server-this-pages = this page's
close = Close
copy = Copy
send-this-link = Send this link
cancel = Cancel
ok = OK

## native

server-this-computer = this computer
saved-as-item = Saved as { $item }
a-files-path = A file's path
use-the-clipboard = Use the clipboard
the-clipboard-holds-no-text = The clipboard holds no text
cannot-copy-error = Cannot copy: { $error }
copied = Copied

## coach

play-alone-with-undo-hints = Play alone, with undo, hints and jammers on demand.
start = Start
practice = Practice
best-score-best-score-quickest = best score { $best_score }, quickest { $time }
wins-won-draws-drawn-losses = { $wins } won, { $draws } drawn, { $losses } lost
a-win-or-a-draw = A win or a draw opens the next level.
name-locked = { $name }: locked
game-ladder = { $game } ladder

## controls

turn-left-next-move = Turn left, next move
turn-right-fire-place = Turn right, fire, place
down = Down
up-or-drop = Up, or drop
right = Right
controls-left = Left
press-a-key-or-a = Press a key or a gamepad button. Esc or Start cancels.
reset-all = Reset all
stick-dead-zone = Stick dead zone
keys-keys-npad-pad = Keys { $keys }
    Pad { $pad }
for = For
player-number = Player { $number }
playing-alone = playing alone
controls = Controls

## library

count-games-are-now-in = { $count } games are now in the library
that-is-games-games-the = That is { $games } games. The menu takes { $most_imported }; use taisen import for more.
delete = Delete
keep = Keep
stop-keeping = Stop keeping
save-as-a-file = Save as a file
watch = Watch
delete-them = Delete them
delete-every-replay-that-is = Delete every replay that is not marked as kept? This cannot be undone.
a-file-can-also-be = A file can also be dropped on the window.
delete-all-that-are-not = Delete all that are not kept
a-replay-link-or-a = A replay link, or a Reversi game
paste-a-replay-link-or = Paste a replay link or a Reversi game
open-a-file = Open a file
open-import-or-tidy = Open, import or tidy
nothing-here-yet-every-match = Nothing here yet. Every match you play is saved.
kept-detail = Kept. { $detail }
page = Page
page-of-pages = { $page } of { $pages }
show = Show
kept = kept
all = all
replays = Replays
another-game = Another game
unfinished = Unfinished
count-players = { $count } players
a-v-b = { $a } v { $b }
damaged-file = Damaged: { $file }

## lobby

playing = playing
lobby-watching = watching
list-publicly = List publicly
bots-level = Bots' level
bots = Bots
the-next-match = The next match
cannot-start-blocker = Cannot start: { $blocker }
remove-someone = Remove someone
ready-for-the-next-match = Ready for the next match
join-in = Join in
copy-the-invite-link = Copy the invite link
waiting-cancel = Waiting… (cancel)
watching-watching = { $watching } watching
waiting-for-someone-to-open = Waiting for someone to open the link.
lobby-ready = ready
no-link = no link
lobby-you = you
name-owner = { $name } (owner)
ping = ping
wins = wins
leave-the-room = Leave the room
say-something = Say something
game-bots-and-room = Game, bots and room
start-now = Start now
ready = Ready
connecting = Connecting…

## screens

quit-to-the-title = Quit to the title
how-to-play = How to play
try-again = Try again
start-again = Start again
resign = Resign
resume = Resume
paused = Paused
the-match-goes-on-meanwhile = The match goes on meanwhile.
menu = Menu
quit = Quit
settings = Settings
play-online = Play online
play = Play
send-a-friend-a-link = Send a friend a link, and play.

## online

detail-watch = { $detail }, watch
no-room-is-listed-just = No room is listed just now.
asking-the-server = Asking the server…
paste-the-invite-link = Paste the invite link
server-empty-for-none = Server (empty for none)
server = Server
public-rooms = Public rooms
quick-match = Quick Match
watch-by-link = Watch by link
join-by-link = Join by link
open-a-room = Open a room

## result

name-wants-a-rematch = { $name } wants a rematch
back-to-the-room = Back to the room
back-to-the-title = Back to the title
rematch = Rematch
on-to-level-level = On to level { $level }

## settings

these-apply-from-the-next = These apply from the next local match or room.
by-ping = by ping
input-delay = Input delay
repeat-every = Repeat every
repeat-after = Repeat after
repeat-and-delay = Repeat and delay
reduce-flashing = Reduce flashing
reduce-motion = Reduce motion
music = Music
sounds = Sounds
language = Language
as-the-system = as the system
your-name = Your name

## setup

how-many = How many
ladder = Ladder
options = Options
players = Players
bot-level-level = Bot, level { $level }
person = Person
game = Game

## state

the-settings-are-not-being = The settings are not being saved: { $error }
this-match-is-not-being = This match is not being saved: { $error }

## deck

deck-faster = faster
deck-slower = slower
deck-frame = frame
deck-move = move

## graph

up-to-peak-over-time = up to { $peak }, over { $time }

## review

verdict-marks-an-estimate = { $verdict }. ~ marks an estimate.
verdict-values-are-exact = { $verdict }. Values are exact.
reviewing-move-done-of-total = Reviewing: move { $done } of { $total }
name-loses-about-loss = { $name } loses about { $loss }
name-loses-loss = { $name } loses { $loss }
name-is-best = { $name } is best

## tools

jammers = Jammers
hint = Hint
redo = Redo
undo = Undo

## sim

names-share-the-win = { $names } share the win

## store

settings-the-settings-could-not-be = The settings could not be used ({ $cause }), and { $error }
the-settings-could-not-be = The settings could not be used ({ $cause }). They are kept as { $aside }
