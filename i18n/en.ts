<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n bronze medal(s)</source>
        <translation>
            <numerusform>%n bronze medal</numerusform>
            <numerusform>%n bronze medals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) solved</source>
        <translation>
            <numerusform>%n card solved</numerusform>
            <numerusform>%n cards solved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold medal(s)</source>
        <translation>
            <numerusform>%n gold medal</numerusform>
            <numerusform>%n gold medals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n silver medal(s)</source>
        <translation>
            <numerusform>%n silver medal</numerusform>
            <numerusform>%n silver medals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ghost has %n point(s).</source>
        <translation>
            <numerusform>The ghost has %n point.</numerusform>
            <numerusform>The ghost has %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ghost of {name} has %n point(s).</source>
        <translation>
            <numerusform>The ghost of {name} has %n point.</numerusform>
            <numerusform>The ghost of {name} has %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>endings</name>
    <message numerus="yes">
        <source>You found %n right hat(s) in a row.</source>
        <translation>
            <numerusform>You found %n right hat.</numerusform>
            <numerusform>You found %n right hats in a row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found %n right letter(s).</source>
        <translation>
            <numerusform>You found %n right letter.</numerusform>
            <numerusform>You found %n right letters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n card(s) right.</source>
        <translation>
            <numerusform>You got %n card right.</numerusform>
            <numerusform>You got %n cards right.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hangman</name>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <comment>a small pin that counts one round won; a point</comment>
        <translation>
            <numerusform>%n peg</numerusform>
            <numerusform>%n pegs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A word needs at least %n letter(s).</source>
        <translation>
            <numerusform>A word needs at least %n letter.</numerusform>
            <numerusform>A word needs at least %n letters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rack holds %n letter(s) at most.</source>
        <translation>
            <numerusform>The rack holds %n letter at most.</numerusform>
            <numerusform>The rack holds %n letters at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letter(s).</source>
        <translation>
            <numerusform>The word has %n letter.</numerusform>
            <numerusform>The word has %n letters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n peg(s)</source>
        <translation>
            <numerusform>{name} has %n peg</numerusform>
            <numerusform>{name} has %n pegs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hats</name>
    <message numerus="yes">
        <source>%n pixie(s)</source>
        <translation>
            <numerusform>%n pixie</numerusform>
            <numerusform>%n pixies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The moon has %n step(s) to go</source>
        <translation>
            <numerusform>The moon has %n step to go</numerusform>
            <numerusform>The moon has %n steps to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n pixie(s)</source>
        <translation>
            <numerusform>{name} has %n pixie</numerusform>
            <numerusform>{name} has %n pixies</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>helps</name>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>%n day left</numerusform>
            <numerusform>%n days left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>import</name>
    <message numerus="yes">
        <source>more than %n letter(s)</source>
        <translation>
            <numerusform>more than %n letter</numerusform>
            <numerusform>more than %n letters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message numerus="yes">
        <source>%n separate list(s)</source>
        <translation>
            <numerusform>%n separate list</numerusform>
            <numerusform>%n separate lists</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n word</numerusform>
            <numerusform>%n words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) taken</source>
        <translation>
            <numerusform>%n word taken</numerusform>
            <numerusform>%n words taken</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>night</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>print</name>
    <message numerus="yes">
        <source>It is there %n time(s).</source>
        <translation>
            <numerusform>It is there %n time.</numerusform>
            <numerusform>It is there %n times.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzles</name>
    <message numerus="yes">
        <source>%n brain piece(s)</source>
        <translation>
            <numerusform>%n brain piece</numerusform>
            <numerusform>%n brain pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waits %n second(s)</source>
        <translation>
            <numerusform>Waits %n second</numerusform>
            <numerusform>Waits %n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n brain piece(s)</source>
        <translation>
            <numerusform>{name} has %n brain piece</numerusform>
            <numerusform>{name} has %n brain pieces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>results</name>
    <message numerus="yes">
        <source>%n player(s) win together!</source>
        <translation>
            <numerusform>%n player wins!</numerusform>
            <numerusform>%n players win together!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>screen reader</name>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>%n step left</numerusform>
            <numerusform>%n steps left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spelling</name>
    <message numerus="yes">
        <source>%n word(s) right</source>
        <translation>
            <numerusform>%n word right</numerusform>
            <numerusform>%n words right</numerusform>
        </translation>
    </message>
</context>
</TS>
