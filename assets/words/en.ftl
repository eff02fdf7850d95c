## Found by the name of a game, an option, a figure or a reason

chains-title = Chains
chains-goal = Join four of a colour to pop them. Set off chains to bury your rivals.
chains-lessons = Steer each pair as it falls. Four or more of a colour pop when they touch.
    What lay on top falls, and may pop too. That is a chain, and each step hits much harder.
    Chains drop grey jammers on your rivals. Answer with a chain to cancel those in the tray over your field.
    You are out when a block covers the cross.
    In Rush, each step that cancels jammers fills the ring. A full ring brings ready-made chains: find the three joined blocks that your pair can pop.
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
raiders-goal = Shoot raiders and rivals, and grab what they leave. The highest score wins.
raiders-lessons = Slide left and right. Each press of up or down changes your speed, and you fire the way you fly.
    The sky loops, and the radar shows all of it.
    A hit or a crash costs a life. The bubble around a new ship is its shield.
    In the swarm, carriers leave pickups, and a guardian comes with every third wave. Settings can make thrust follow a held button.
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
reason-no-contest = Nobody could finish it
reason-resigned = By resignation
reason-timeout = The time for thinking ran out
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

graph-jammers-sent = Jammers sent
graph-jammers-pending = Jammers pending
rate-pairs-s = pairs/s
rate-attack-min = attack/min
role-drop = drop
role-fall-faster = fall faster
role-turn-right = turn right
role-turn-left = turn left
round-number = Round { $number }
you = You
win = Win!
draw = Draw
out = Out
go = Go!
all-clear = All clear
attack = Attack
would-fire = would fire
all-clear-call = All clear!

## lines

role-up = up
role-down = down
role-place = place
role-next-empty-square = next empty square
graph-stones = Stones
the-board-is-full = The board is full
in-a-row = { $length } in a row
lines-at-once = { $lines } lines at once

## raiders

graph-score = Score
graph-lives = Lives
role-thrust-up = thrust up
role-thrust-down = thrust down
role-fire = fire
raider-drifters = Drifters
raider-zigzag = zigzag
raider-gunners = Gunners
raider-glow-then-fire = glow, then fire
raider-stalkers = Stalkers
raider-home-in = home in
raider-spinners = Spinners
raider-fire-rings = fire rings
wave-number = Wave { $number }
watching-name = Watching { $name }
last-life = Last life
lives-left = { $lives } lives left
ready-in-seconds = Ready in { $seconds }
you-are-out-watching = You are out. { $watching }
ship-out = { $name } is out
ship-joins = { $name } joins
ship-left = { $name } has left
scoreboard-left = left
scoreboard-out = out
away-seconds = away { $seconds }
lives = { $lives } lives

## reversi

role-place-a-disc = place a disc
role-next-legal-move = next legal move
graph-discs = Discs
most-to-least-with-empties = { $most } to { $least } with the empty squares
most-to-least = { $most } to { $least }

## turns

name-away = { $name }, away
name-gone = { $name }, gone
name-you = { $name }, you
your-move = Your move
side-to-move = { $side } to move
other-had-no-move = { $other } had no move
tap-twice = Tap to aim, and again to place
other-played-square = { $other } played { $square }
you-win = You win!
name-wins = { $name } wins
match-over = Match over
both = Both
loser-resigned = { $loser } resigned
loser-ran-out-of-time = { $loser } ran out of time
loser-left = { $loser } left
stopped-at-the-frame-limit = Stopped at the frame limit
side-must-pass = { $side } must pass

## net

error-no-room = the link names no room: it should end in ?room=NAME
error-server-down = cannot reach the server at { $server }: check your connection and the link, and ask the host whether their game is still open
error-not-a-server = { $server } did not answer as a Taisen server of this version does
error-server-full = the server is full: try again later, or choose another
error-empty-room = nobody is in that room: ask for a new link
error-room-full = the room is full: it takes 64 people
error-removed = the room's owner removed you
error-room-closed = the other players have left the room
error-no-route = found the room, but no direct link works, and the relay is off for one of you or the server. Both should set the relay to auto, or try another network
error-network = cannot connect: { $cause }
error-room-is-newer = the room runs a newer version of Taisen: you must update
error-room-is-older = the room runs an older version of Taisen: its owner must update
error-desync = the match is stopped: its state differs between players (a desync). The replay is kept
error-abandoned = no contest: the match could not go on, and nobody can tell whose fault that is
no-contest-as-cut-off = you were cut off, so it is no contest here. If your rivals still reached the server, the match is theirs
match-ended-without-you = the match ended while you were out of touch. The room has its result
server-has-no-relay = this server has no relay, so it cannot hide your address. Set the relay to auto, or choose another server
websocket-is-blocked = the server answers, but no websocket opens ({ $cause }). Try another network, or ask its owner whether their proxy or tunnel passes websockets
address-is-full = too many players on this server share your address. Wait, or try another network
phrase-hello = Hello!
phrase-good-luck = Good luck!
phrase-good-game = Good game!
phrase-one-more = One more?
phrase-just-a-moment = Just a moment
phrase-bye = Bye!
error-address = { $text } is not an address like http://HOST:3536/
error-room-name = a room's name takes 1 to { $most } letters, digits, dashes or underscores
error-bad-match = the room's match cannot be played: { $error }

## room

blocker-busy = every table is in use
blocker-too-few = this game needs { $players } players
blocker-unlinked = { $first } and { $second } are not linked to each other
held-up-by-silence = Waiting for an answer from someone who was in this room first
held-up-by-absence = { $count ->
        [one] Waiting for 1 more player
       *[other] Waiting for { $count } more players
    }
held-up-by-unready = Waiting for { $names } to be ready
name-is-watching = { $name } is watching
name-joined = { $name } joined
name-is-cut-off = { $name } lost the connection, and has { $left } s to come back
name-is-back = { $name } is back
you-are-cut-off = You have lost the connection. Your seat is kept for up to 30 s
nobody-can-tell = The players cannot reach each other, and nobody can tell whose fault it is
you-lost-your-seat = You were out of touch for too long, and the match went on without you
match-is-called-off = The match was called off: not everyone came to the table
round-robin-is-over = { $count ->
    [0] The round robin is over
    [one] { $names } wins the round robin
   *[other] { $names } share the round robin
    }
knockout-is-over = { $count ->
    [0] The knockout is over
   *[other] { $names } wins the knockout
    }
chat-is-empty = there is nothing to say
chat-is-too-long = a line takes up to { $most } characters
chat-is-too-fast = Wait a moment before you say more
name-left = { $name } left
you-now-own-the-room = You now own the room
name-now-owns-the-room = { $name } now owns the room
guest-is-turned-away = Someone could not join: the room has 64 people
stranger-is-newer = Someone with a newer Taisen could not join: you must update
stranger-is-older = Someone with an older Taisen could not join: they must update

## play

token-not-saved = You will not be able to rejoin after a restart: { $error }
server-is-lost = The server is out of reach, so nobody new can join. Direct links go on, and the rest come back when it does.
server-is-back = The server is back
guest-is-stranded = Someone has opened the link but cannot reach you, and the relay is off for one of you or the server. Both should set the relay to auto, or try another network.
waiting-for-the-host = Waiting for the host…
waiting-for-the-host-note = You will be let in as soon as they come back to the game. If they have left, ask for a new link.
searching = Searching for a rival…
searching-note = The match starts as soon as someone else asks for { $game }.
server-stops = This machine was the room's server, so the link and any relayed players stop until you host again.

## replay

error-not-a-replay = not a Taisen replay
error-broken-link = the link is cut short or damaged: ask for it again, or for the file
replay = Replay
the-leader = the leader
follow = Follow
worst-moves = Worst moves
review-the-game = Review the game
graphs = Graphs
share-as-a-link = Copy a link
share-from = Copy a link to { $time }
close-the-replay = Close the replay
none-so-far = None so far.
too-long-for-a-link = This match is too long for a link. Send the file instead.
take-over-at = Take over at { $time }
your-seat = Your seat
as-recorded = as recorded
the-others = The others
reading = Reading…
error-too-large = it is larger than any replay, which takes up to { $most } MiB
error-no-header = the file is cut short before the match begins
error-damaged = the file is damaged after { $time }
error-diverged = the match does not go as recorded, from about { $time }
take-over = Take over
share = Share
more = More
review = Review
share-without-a-server = No server is chosen, so a browser cannot open the link. It opens in Taisen, under Replays. For one that opens anywhere, choose a server under Play online.
replay-stops-early = It stops at { $time }, before the match's end
nothing-to-take-over = The match is over here. Go back to an earlier moment first.

## server

reach-local-network = This link works on the local network only.
no-page = This computer has no browser version, so friends need Taisen installed.
no-page-remedy = To add it, run scripts/build-web --install in Taisen's source folder, or copy a release's web/dist to { $folder }
reach-this-machine = This link works on this machine only.
link-at-home = On your own network, use { $link }
port-no-router = No router answered by UPnP or NAT-PMP. Turn one of them on in its settings, or forward TCP port { $port } to this computer by hand, or use a tunnel with --public-url.
port-behind-carrier = Your router has no public address: it is behind your carrier's NAT or a second router, so a port cannot be opened. Use a tunnel with --public-url, choose a server, or let a friend host.
port-refused = The router would not open the port ({ $cause }). Forward TCP port { $port } to this computer by hand, or use a tunnel with --public-url.
port-not-listening = The router cannot reach the address that the server listens on. Leave --listen out, or give 0.0.0.0.

## activity

replay-unplayable = That replay cannot be played: { $error }

## hints

role-move = move
person-number = Player { $number }:
no-controls = no keys and no gamepad
person-has-no-controls = Person { $number } has nothing to play with. Plug in a gamepad, or give them keys under Controls.
tap-a-square = Tap a square. Where they are small, tap once to aim and again to place.

## hud

press-to-play-on = Press any control to play on
watching-can-join = Watching. Join in from the menu.
watching = Watching
network-figures = Ping { $ping } ms { $route }   Rollback { $depth }   Delay { $delay }
waiting-for-name = Waiting for { $name } to come back: { $seconds }
getting-in-step = Getting in step…
adrift-for = Out of touch. No contest in { $seconds }
route-direct = direct
route-relay = relayed
route-mixed = ({ $names } relayed)
slowed-by-own-device = Slowed: this device is not keeping up
slowed-by-own-connection = Slowed: your connection is poor
slowed-by-device = Slowed: { $name }'s device is not keeping up
slowed-by-silence = Slowed: no answer from { $name }
slowed-by-congestion = Slowed: the link to { $name } is congested
slowed-by-distance = Slowed: the ping to { $name } is too high

## page

on = on
off = off
back = Back

## browser

ok = OK
cancel = Cancel
send-this-link = Send this link
copy = Copy
close = Close
server-this-pages = this page's
copy-by-hand = The browser would not copy it. Select the text, and copy it yourself
letter-cannot-be-shown = Character { $place } cannot be shown. Taisen has Latin letters, kana and the usual kanji, and no emoji

## native

copied = Copied
cannot-copy = Cannot copy: { $error }
the-clipboard-holds-no-text = The clipboard holds no text
use-the-clipboard = Use the clipboard
file-path = A file's path
saved-as = Saved as { $item }
server-this-computer = this computer

## coach

game-ladder = { $game } ladder
name-locked = { $name }: locked
ladder-note = A win or a draw opens the next level.
ladder-record = { $wins } won, { $draws } drawn, { $losses } lost
ladder-bests = best score { $best_score }, quickest { $time }
practice = Practice
start = Start
practice-note = Play alone, with undo, hints and jammers on demand.

## controls

controls = Controls
playing-alone = playing alone
player-number = Player { $number }
for = For
bound-to = Keys { $keys }
    Pad { $pad }
stick-dead-zone = Stick dead zone
reset-all = Reset all
press-to-bind = Press a key or a gamepad button. Esc or Start cancels.
control-left = Left
control-right = Right
control-up = Up, or drop
control-down = Down
control-primary = Turn right, fire, place
control-secondary = Turn left, next move
unbound = none
reset-question = Put back the usual keys and buttons for every player?
key-is-taken = { $key } is player { $number }'s key for "{ $control }". Take it from them?
take-the-key = Take it

## library

damaged-file = Damaged: { $file }
a-v-b = { $a } v { $b }
count-players = { $count } players
unfinished = Unfinished
no-contest = No contest
another-game = Another game
replays = Replays
all = all
kept = kept
show = Show
library-empty = Nothing here yet. Every match you play is saved.
open-import-or-tidy = Open or tidy
open-a-file = Open a file
paste-a-replay = Paste a replay link or a Reversi game
paste-question = A replay link, or a Reversi game
drop-a-file = A file can also be dropped on the window.
watch = Watch
save-as-a-file = Save as a file
stop-keeping = Stop keeping
keep = Keep
delete = Delete
too-many-games = The menu takes up to { $most_imported } games at once. Use taisen import for more.
games-imported = { $count } games are now in the library
mark-kept = Kept
mark-takeover = Taken over
count-replays = { $count ->
        [0] No replay fits.
        [one] 1 replay
       *[other] { $count } replays
    }
search = Search
search-for = Search: { $words }
search-question = A name, a game or a date. Empty for all
delete-question = Delete this replay? This cannot be undone.
delete-listed = Delete the { $count } listed and not kept
delete-listed-question = { $count ->
        [one] Delete 1 replay? This cannot be undone.
       *[other] Delete { $count } replays? This cannot be undone.
    }
open-it = Open it
open-during-match = Open that file now? The match waits until you close it.
open-during-online-match = Open that file now? The match goes on without you meanwhile.

## lobby

connecting = Connecting…
ready = Ready
start-now = Start now
leave-the-room = Leave the room
name-owner = { $name } (owner)
lobby-you = you
no-link = no link
lobby-ready = ready
waiting-for-guests = Waiting for someone to open the link.
waiting-cancel = Waiting… (cancel)
copy-the-invite-link = Copy the invite link
join-in = Join in
ready-for-the-next-match = Ready for the next match
cannot-start = Cannot start: { $blocker }
bots = Bots
bots-level = Bots' level
list-publicly = List publicly
lobby-watching = watching
lobby-playing = playing
lobby-next = next
lobby-place = no. { $place }
lobby-not-ready = not ready
lobby-away = away
lobby-sitting-out = sitting out
join-the-queue = Sit down to play
next-up = Next: { $names }
versus = v
chat = Chat
type-a-line = Type a line
say-a-phrase = Say a phrase
chat-is-quiet = Nobody has said anything yet.
people = People
you-are-here-to = You
stance-play = play
stance-watch = watch
stance-sit-out = sit out
mute-member = Mute
plays-next = Plays next
remove-member = Remove from the room
remove-question = { $name } will not be able to come back to this room.
record-in-all = In all: { $won } won, { $drawn } drawn, { $lost } lost
record-against = Against { $name }: { $won } won, { $drawn } drawn, { $lost } lost
standings = Standings
past-matches = Matches played
no-results-yet = No match has been played yet.
bracket-round = Round { $round }
bracket-final = Final
bracket-bye = bye
head-won = won
head-drawn = drawn
head-lost = lost
head-points = points
standings-of = Counting
standings-of-event = this event
standings-of-all = all matches
save-as-csv = Save as CSV
save-as-json = Save as JSON
who-plays-next = Who plays next
seats-at-a-table = People at a table
tables-at-once = Tables at once
count-automatic = automatic
rotation-winner-stays = Winner stays
rotation-round-robin = Round robin
rotation-knockout = Knockout
rotation-by-hand = By hand
rotation-winner-stays-note = The winner keeps the seat, and the others go to the back of the queue.
rotation-round-robin-note = Everyone meets everyone once. It begins when all are ready, and latecomers join in.
rotation-knockout-note = One goes on from each table. It begins when all are ready.
rotation-by-hand-note = Choose the players of each match under People.
open-to-the-internet = Open to the internet
close-to-the-internet = Close to the internet
asking-the-router = Asking your router…
ask-the-router-again = Ask the router again
make-a-new-link = Make a new link
new-link-question = The old link will no longer lead to you. Anyone who is here now will need the new one.
leaving-stops-the-server = This computer is the room's server. If you leave, the link stops working and relayed players are cut off. It works again when you next open a room.
room-settings = Room settings
tables = Tables
queue = Queue
count-in-the-room = { $count } in the room
chat-and-people = Chat, people and standings
hide-the-link = Hide the link
show-the-link = Show the link
link-is-hidden = The link is hidden
leave-question = Leave the room? You need its link to come back.
leaving-forfeits = If you leave now, you forfeit the match.
save-matches-as-csv = Save the matches as CSV

## screens

tagline = Send a friend a link, and play.
play-online = Play online
settings = Settings
quit = Quit
menu = Menu
the-match-goes-on-meanwhile = The match goes on meanwhile.
paused = Paused
resume = Resume
resign = Resign
start-again = Start again
try-again = Try again
how-to-play = How to play
quit-to-the-title = Quit to the title
fullscreen = Fullscreen
leave-fullscreen = Windowed
resign-question = Resign this game?
leaving-ends-the-match = The match is not over. It will end here, with no result.

## online

open-a-room = Open a room
join-by-link = Join by link
watch-by-link = Watch by link
room-name = Room's name
room-name-secret = secret
room-name-question = A name to use each time, which anyone could guess. Empty for a secret one
detail-queue = { $detail }, queue
quick-match = Quick Match
public-rooms = Public rooms
server = Server
server-empty-for-none = Server (empty for none)
paste-the-invite-link = Paste the invite link
asking-the-server = Asking the server…
no-public-rooms = No room is listed just now.
use-the-relay = Relay
relay-auto = auto
relay-always = always
relay-never = never
relay-auto-note = You link directly where you can, so other players can see your IP address.
relay-always-note = You play through the server, which hides your IP address from other players.
relay-never-note = You link only directly, which some networks do not allow.
ask-again = Ask the server again
cannot-host = cannot open a room on this computer: { $error }

## result

on-to-level = On to level { $level }
rematch = Rematch
back-to-the-title = Back to the title
back-to-the-room = Back to the room
name-wants-a-rematch = { $name } wants a rematch

## settings

your-name = Your name
as-the-system = as the system
language = Language
sounds = Sounds
music = Music
reduce-motion = Reduce motion
reduce-flashing = Reduce flashing
repeat-and-delay = Repeat and delay
repeat-after = Repeat after
repeat-every = Repeat every
input-delay = Input delay
by-ping = by ping
timing-note = These apply from the next local match or room.

## setup

game = Game
person = Person
bot-level = Bot, level { $level }
players = Players
options = Options
ladder = Ladder
how-many = How many

## state

match-not-saved = This match is not being saved: { $error }
settings-not-saved = The settings are not being saved: { $error }

## deck

deck-move = move
deck-frame = frame
deck-slower = slower
deck-faster = faster
deck-play = Play
deck-pause = Pause

## graph

graph-extent = up to { $peak }, over { $time }

## review

move-is-best = { $name } is best
move-loses = { $name } loses { $loss }
move-loses-about = { $name } loses about { $loss }
review-progress = Reviewing: move { $done } of { $total }
verdict-values-are-exact = { $verdict }. Values are exact.
verdict-marks-an-estimate = { $verdict }. Values with ? are estimates.

## tools

undo = Undo
redo = Redo
hint = Hint
jammers = Jammers

## sim

names-share-the-win = { $names } share the win
error-unknown-game = this version of Taisen has no game called { $game }
error-needs-an-update = it was made by a newer Taisen: you must update
error-name = a name takes 1 to { $most } printable characters
error-seats = its players do not fit the game
error-options = one of its options is out of range

## store

settings-set-aside = The settings could not be used ({ $cause }). They are kept as { $aside }
settings-not-set-aside = The settings could not be used ({ $cause }), and { $error }
cannot-read = cannot read { $place }: { $cause }
cannot-write = cannot write { $place }: { $cause }
cannot-delete = cannot delete { $place }: { $cause }
cause-not-there = it is not there
cause-not-allowed = that is not allowed
cause-disk-full = the disk is full
cause-folder = it is a folder
cause-in-use = another program is writing to it

## import

import-not-text = it is neither a Taisen replay nor a game written as text
import-nothing = no game was found
import-no-reversi = no Reversi game found: expected moves such as f5d6c3, PGN or GGF
import-problem = game { $number } (line { $line }): { $problem }
import-no-game = no game found: expected moves such as f5d6c3 or h8i9, PGN, SGF, GGF, WTHOR, JSON or PSQ
import-problem-in-game = game { $number }: { $problem }
import-other-game = it is a game of { $game }, not Reversi or gomoku
import-not-that-game = it is a game of { $game }, not { $wanted }
import-which-game = Reversi cannot start with { $square }; if it is gomoku, import it with --game gomoku
import-gomoku-size = the board's size is 9 to 20, not { $size }
import-anti-game = it is an anti game, which the fewest discs win
import-breaks-off = it breaks off before its end
import-too-long = it is longer than the limit for one game, 1 MiB
import-no-point = { $word } is not a point
import-set-midway = it sets the board after play has begun
import-in-a-variation = in a variation, { $problem }
import-bad-json = its JSON is not a game: { $cause }
illegal-forbidden = renju forbids it to Black
import-size = the board's size is 4, 6, 8 or 10, not { $size }
import-needless-pass = move { $number }: { $side } passes but has a move
import-no-move = move { $number }: { $word } is not a move
import-illegal = move { $number }: { $square } is illegal: { $cause }
import-no-moves = it has no moves
illegal-after-the-end = the game is over
illegal-off-the-board = it is off the board
illegal-taken = the square is taken
illegal-out-of-turn = it is { $side }'s turn
illegal-flips-nothing = it flips nothing for { $side }
error-position = the starting position is not valid: { $problem }
position-is-over = neither side has a move
position-marks = the board has { $cells } squares, but there are { $marks } marks
position-letter = { $letter } is not X, O or -

## Chains' modes

option-mode = Mode
mode-classic = Classic
mode-rush = Rush
mode-endless = Endless
option-team = Team
option-rows = Rows of jammers
figure-sent = sent
reason-solved = The puzzle is solved
reason-unsolved = The goal was not met
rush-call = Rush!
jammers-held = { $jammers } jammers wait
speed = speed
team-number = Team { $number }
solved = Solved!
unsolved = Not quite
time-up = Time!
wasted-presses = wasted
looking-for-a-way = Looking for a way…
no-way-from-here = No way from here. Undo.
chance-offset = A chain of { $steps } would have offset { $offset } of { $falling }
chance-bigger-chain = Fired { $fired } where a chain of { $steps } was there

## Teams and handicaps

teams-and-handicaps = Teams and handicaps
terms-of-player = For player { $number }
terms-of = Team and handicap for { $name }
term-none = None
term-usual = As for all
terms-note = Fewer colours and fewer points a jammer help. Rows of jammers hinder.
terms-in-a-room = For teams or a handicap, choose a name in the list of people.
all-on-one-team = Everyone is on one team, so no one has a rival.

## A review by rounds

missed-chances = Missed chances
no-chances = No bigger chain or saving offset was missed.
first-chances = These are the first { $listed } of { $all }.
try-it = Try it
field-to-the-workbench = Open { $name }'s field on the workbench

## Goals

goal-at-least = { $number } or more
goal-exactly = exactly { $number }
goal-clear = Leave no { $blocks }
goal-total-colours = Pop { $amount } colours in all
goal-total-blocks = Pop { $amount } { $blocks } in all
goal-chain = Make a chain of { $amount }
goal-chain-clear = Make a chain of { $amount }, and leave no { $blocks }
goal-colours-at-once = Pop { $amount } colours at once
goal-blocks-at-once = Pop { $amount } { $blocks } at once
goal-groups-at-once = Pop { $amount } groups of { $blocks } at once
goal-group-size = Pop one group of { $amount } { $blocks }
blocks-all = blocks
blocks-coloured = coloured blocks
blocks-jammers = jammers
blocks-red = reds
blocks-green = greens
blocks-blue = blues
blocks-yellow = yellows
blocks-purple = purples
measure-clear = Clear
measure-total-colours = Colours in all
measure-total-blocks = Blocks in all
measure-chain = Chain
measure-chain-clear = Chain and clear
measure-colours-at-once = Colours at once
measure-blocks-at-once = Blocks at once
measure-groups-at-once = Groups at once
measure-group-size = Size of a group

## The workbench

workbench = Workbench
field = Field
pairs = Pairs
goal = Goal
pairs-as-dealt = As dealt
jammers-in-the-tray = { $jammers } jammers are in the tray.
open-a-link = Open link
paste-a-position = A link from Taisen, ishikawapuyo.net, puyop.com or puyonexus.com
clear = Clear
clear-the-workbench = Clear the field, the pairs and the goal?
stop-at-each-step = Step through chains
press-for-the-next-step = Press any button for the next step
restart = Restart
same-pairs-again = Same pairs again
new-pairs = New pairs
edit-from-here = Edit from here
back-to-the-workbench = Back to the workbench
cell-empty = empty
cell-place = Column { $column }, row { $row }
brush = Paint with { $block }
pair-upper = Pair { $number }, upper
pair-lower = Pair { $number }, lower
add-a-pair = Add
one-fewer = Remove
pairs-note = Choose a colour, and then a block. With no goal, dealt pairs follow these.
goal-note = A goal makes the position a puzzle, which you can try and share.
goal-number = How many
more-will-do = More will do
which-blocks = Which blocks
count-solutions = Count the solutions
solutions = { $count ->
        [one] It has one solution.
       *[other] It has { $count } solutions.
    }
too-long-to-count = It has too many pairs to count here. `taisen solve chains` goes further.
a-puzzle-needs-pairs = A puzzle needs at least one pair.
for-other-simulators = Links for other simulators
holds-field-pairs-goal = field, pairs, goal
holds-field-pairs = field, pairs
holds-field = field
link-of-no-known-kind = That link is neither a Taisen replay nor a position from Taisen, ishikawapuyo.net, puyop.com or puyonexus.com
position-unreadable = Cannot open that link: { $cause }
position-foreign = it is not from Taisen, ishikawapuyo.net, ips.karou.jp, puyop.com or puyonexus.com
position-stray-letter = “{ $letter }” does not belong in it
position-special-block = it has hard, iron or wall blocks, which Chains does not
position-size = its field is not 6 by 12
position-pairs = its pairs are cut short or damaged
position-too-many-pairs = it has more than { $most } pairs
position-goal = its goal is cut short, or of a kind that Chains does not have
position-tray = its tray is not a number up to { $most }

## Puzzles and scores

puzzles = Puzzles
puzzle-number = Puzzle { $number }
puzzle-solved = Puzzle { $number }, solved
puzzles-solved = { $solved } of { $all } solved. Make your own on the workbench.
grade = Grade
next = Next
show-me = Show me
back-to-the-puzzles = Back to the puzzles
for-a-score = For a score
time-attack = Time attack
time-attack-note = A minute of ready-made chains. Long ones win time.
endless-note = Pairs fall faster and faster, until the field is full.
best-score = Best: { $score }
your-best-yet = Your best yet!
back-to-the-scores = Back to the scores

## Lessons

lessons = Lessons
offer-the-first-lesson = New to Chains? Take a short lesson
next-lesson = Next lesson: { $title }
lesson-done = Done
back-to-the-lessons = Back to the lessons
lesson-popping = Popping
lesson-popping-1 = Four of a colour pop when they touch. Move the pair over to the reds, and drop it.
lesson-popping-2 = Turn the pair, so that its green goes into the gap.
lesson-popping-3 = The next pair waits beside the field. Use both to join four yellows.
lesson-chain = A chain
lesson-chain-1 = When blocks pop, those above fall, and may pop too. Pop the reds, and watch the green.
lesson-chain-2 = Now set it up yourself: put the green on the reds, and then pop them.
lesson-chain-3 = Each step hits much harder than the last. Stand green and blue on the reds, green first.
lesson-offsetting = Offsetting
lesson-offsetting-1 = Five jammers wait over your field, and fall when this pair lands. A chain of 2 cancels them.
lesson-offsetting-2 = Fourteen are coming. Popping the yellows would cancel none, so find the longer chain.
lesson-stairs = Stairs
lesson-stairs-1 = Stairs are columns of three, each with the next colour on top. Pop the reds from the left.
lesson-stairs-2 = Finish the stairs: green on the reds, and blue on the greens. Then set them off.
lesson-sandwich = Sandwich
lesson-sandwich-1 = The reds keep the greens apart. Reach the reds from the side, and the greens will meet.
lesson-sandwich-2 = Close the sandwich with a third red and a green on top. Then set it off.
lesson-gtr = GTR
lesson-gtr-1 = The GTR turns a chain round a corner, and leaves its start on top. Pop the reds.
lesson-gtr-2 = Lay the pair flat at the wall, red outside, to finish the GTR. Then set it off.
lesson-gtr-3 = It runs on to the right. Put the blue on a green, so that it falls to the other blues. Then fire.
lesson-tail = A tail
lesson-tail-1 = A tail adds steps at a chain's end. Lay the yellows on the blues, so that they fall to the others.
lesson-tail-2 = Give these stairs a tail too. Put the yellows where they will fall to the others, and then fire.
lesson-digging = Digging out
lesson-digging-1 = Jammers never join up. They go when a block beside them pops.
lesson-digging-2 = Your chain is buried. Pop the yellows to dig down to the reds, and then fire.

## Club play

option-renju = Renju rules
option-opening = Opening
opening-usual = Usual
opening-random = Random, even
opening-swap2 = Swap2
reason-agreed = Drawn by agreement
take-back = Take back
offer-a-draw = Offer draw
draw-question = End this game as a draw?
allow-it = Allow take-back
accept-the-draw = Accept draw
decline = Decline
name-asks-to-take-back = { $name } asks to take back
name-offers-a-draw = { $name } offers a draw
name-declines = { $name } declines
name-took-back = { $name } took a move back
moves = Moves
reversi-aids = Reversi aids
who-starts = Who starts
by-lot = By lot
your-side = Your side
by-turns = By turns
no-colour-yet = No colour yet
place-a-stone-for = Place a stone for { $side }
name-places = { $name } places
choose-a-colour = Choose a colour
name-chooses = { $name } chooses
name-takes-side = { $name } takes { $side }
swap-first-three = Opening stone { $number } of 3
swap-two-more = Extra stone { $number } of 2
swap-white-is-next = White moves next
take-black = Black
take-white = White
add-two-stones = Add two

## The analysis board, and reviews

analysis-board = Analysis board
analyse = Analyse
try-a-line = Try a line
analysis-starts-here = Play for both sides on the board. Go back and play another move to start a variation.
analysis-keys = Left and right step. Up and down change the variation. WASD aims, and Enter plays there or else the best move.
analysis-gamepad = Bumpers step   Triggers: variations   Start: menu
setting-keys = WASD aims and Enter places. Right changes the colour, and down whose move it is. End analyses.
setting-gamepad = Bumpers: colour   Triggers: whose move   Select analyses
to-the-start = To the start
one-move-back = One move back
one-move-on = One move on
to-the-end = To the end
next-variation = Next variation
in-a-variation = In a variation
make-it-the-main-line = Make this the main line
delete-this-move = Delete from this move on
set-up-a-position = Set up a position
erase = Erase
whose-move = To move
paste-a-game = Paste a game
save-as-sgf = Save as SGF
save-as-pgn = Save as PGN
copy-as-sgf = Copy as SGF
close-the-board = Close the board
replace-the-analysis = The analysis board has variations. Replace them?
replace = Replace
game-over-score = Game over, { $black }–{ $white }
values-are-exact = The values are exact
thinking-at-depth = Thinking: { $depth } moves ahead so far
estimates-at-depth = Estimates, { $depth } moves ahead
forced-win-by = Forced win: { $line }
worth-win = W{ $moves }
worth-loss = L{ $moves }
at-move-number = Move { $number }: { $verdict }
move-wins-in = { $name } wins by force in { $moves }
move-misses-a-win = { $name } misses a win in { $moves }
move-allows-a-win = { $name } loses by force in { $moves }
move-is-too-late = { $name }: the game is lost already
move-costs-about = { $name } costs about { $loss } points

## Openings

opening-diagonal = Diagonal opening
opening-parallel = Parallel opening
opening-perpendicular = Perpendicular opening
opening-snake = Snake
opening-heath = Heath
opening-raccoon-dog = Raccoon Dog
opening-rocket = Rocket
opening-cow = Cow
opening-chimney = Chimney
opening-bat = Bat
opening-rose-v-toth = Rose-v-Toth
opening-tanida = Tanida
opening-buffalo = Buffalo
opening-wing = Wing
opening-shaman = Shaman
opening-inoue = Inoue
opening-bhagat = Bhagat
opening-rose = Rose
opening-flat = Flat
opening-horse = Horse
opening-ganglion = Ganglion
opening-cat = Cat
opening-tiger = Tiger
opening-stephenson = Stephenson
opening-no-kung = No-Kung
opening-comp-oth = Comp'Oth
opening-brightwell = Brightwell
opening-rose-bill = Rose-Bill
opening-aubrey = Aubrey
opening-kansei = Kansei
opening-keigetsu = Keigetsu
opening-sosei = Sosei
opening-kagetsu = Kagetsu
opening-zangetsu = Zangetsu
opening-ugetsu = Ugetsu
opening-kinsei = Kinsei
opening-shogetsu = Shogetsu
opening-kyugetsu = Kyugetsu
opening-shingetsu = Shingetsu
opening-zuisei = Zuisei
opening-sangetsu = Sangetsu
opening-yusei = Yusei
opening-chosei = Chosei
opening-kyogetsu = Kyogetsu
opening-kosei = Kosei
opening-suigetsu = Suigetsu
opening-ryusei = Ryusei
opening-ungetsu = Ungetsu
opening-hogetsu = Hogetsu
opening-rangetsu = Rangetsu
opening-gingetsu = Gingetsu
opening-myojo = Myojo
opening-shagetsu = Shagetsu
opening-meigetsu = Meigetsu
opening-suisei = Suisei

## Chains' cast and stages

character-1 = Pip
character-2 = Mochi
character-3 = Brine
character-4 = Juno
character-5 = Vesper
name-level = { $name }, level { $level }
character-and-stage = Character and stage
choose-a-character = Choose your character for Chains
you-play-as = You play as { $name }
stage = Stage
scenery-1 = Meadow
scenery-2 = Harbour
scenery-3 = Peaks
scenery-4 = Reef
blocks = Blocks
blocks-1 = Critters
blocks-2 = Gems
blocks-3 = Signs
chain-word = chain
offset-call = Offset!
winner = Winner!
first-to = First to { $rounds }
best-chain-of = Best chain: { $steps }

## The swarm

mode-swarm = Swarm
strain-1 = Carriers
strain-1-habit = leave a pickup
strain-2 = Darters
strain-2-habit = home in fast
strain-3 = Ironclads
strain-3-habit = take three hits
raider-guardian = Guardian
gift-1 = Shield
gift-2 = Extra life
gift-3 = Lance
gift-4 = Nova
gift-5 = Gem +500
lost-to-fire = Hit by a raider's shot
lost-to-a-raider = Crashed into a raider
lost-to-the-guardian = Crushed by the guardian
lost-to-name = Shot by { $name }
lost-in-a-crash = Crashed into { $name }
skip-to-the-result = Skip to the result
raiders-steering = Raiders' thrust
steer-by-tapping = By tapping
steer-by-holding = By holding

## The club

club = Club
rated-match = Rated match
next-rival = Next rival
friendly-rematch = Unrated rematch
searching-rated-note = You are rated { $rating } at { $game }. Looking within { $reach } points of that.
figure-rating = rating
rival-found = Found a rival
rating-checking = The club is checking the match…
rating-postponed = The club is out of reach. The match is kept, and will be handed in later.
rating-undecided = The club has the match, and will rate it if your rival's log settles it.
rating-refused = The match is not rated: { $cause }
rating-no-contest = The club cannot tell who won, so no rating changes.
rating-now = Your rating is now { $rating } ({ $change }).
rating-of = { $game }: { $rating } after { $count ->
        [one] one match
       *[other] { $count } matches
    }
known-to-the-club-as = Known to the club as { $name }
no-record-yet = Your first rated match makes you a member. There is nothing to sign up for.
club-pages = Ratings and live tables
club-own-page = Your history
your-key = Your key
key-note = Your key is all that a club knows you by. Paste it on another device to play as yourself there. Anyone who has it can play as you.
copy-my-key = Copy my key
show-my-key = Show as a QR code
use-another-key = Use another key
paste-the-key = Paste the key
adopt-key-question = Play as the owner of that key from now on? Your present key is kept, and you can go back to it here.
use-this-key = Use it
use-the-former-key = Go back to the former key
key-adopted = This device now uses that key.
delete-my-record = Delete my record
delete-record-question = Delete your ratings, history and shared replays at this club? That cannot be undone.
record-deleted = The club has deleted your record.
record-none = The club has no record of you.
share-short-note = The club keeps the replay for a year, and anyone with the link can watch it.
share-as-a-long-link = Copy a long link that needs no club
fetching-the-replay = Fetching the replay…
error-not-a-key = that is no key: one starts with taisen-key
error-mistyped-key = the key is cut short or mistyped: copy it again
club-unreachable = cannot reach the club at { $server }
club-absent = this server has no club, so it keeps no ratings or replays
club-closed = the club's database is down for now. Unrated play still works
club-too-often = the club has had too many requests from your address: try again later
club-malformed = the club cannot read that: { $cause }
club-too-large = it is larger than the club's limit of { $limit } KiB
club-bad-signature = the request's signature does not fit, or is out of date
club-barred = the club's operator has removed this player or replay
club-other-rules = the club does not rate this version of the game: one of you must update Taisen
club-not-found = the club has no such game, match or replay. It may have expired or been removed
club-not-a-player = you are not a player of that match
club-repeated = that match has been handed in already
club-over-quota = the space for shared replays at this club is used up
page-play = Play
page-ratings = Ratings
page-live = Live tables
page-find = Find a player
page-player = Player
page-rating = Rating
page-matches = Matches
page-higher = Higher
page-lower = Lower
page-earlier = Earlier matches
page-watch = Watch
page-won = Won
page-drawn = Drawn
page-lost = Lost
page-no-contest = No contest
page-place = place { $place }
page-graph = The rating, match by match
page-former-player = A former player
page-provisional = A rating with a question mark rests on few recent matches.
page-no-ratings = Nobody here yet. Choose Rated match under Play online.
page-no-matches = No rated matches yet.
page-nothing-live = Nothing public is being played just now.
page-not-found = The club has no such player or game.
page-closed = Ratings are out of reach for now. You can still play.
page-count-matches = { $count ->
        [one] one match
       *[other] { $count } matches
    }
page-count-players = { $count ->
        [one] one player
       *[other] { $count } players
    }
