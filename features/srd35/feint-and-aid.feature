Feature: Feint and aid another
  Source: Combat II > Special Attacks

  Rule: Feint
    Source: Combat II > Feint
    Also called: feinting, bluff in combat
    In brief: Standard action. Bluff against Sense Motive + BAB. Your next melee attack ignores its Dexterity bonus.

    A feint is a standard action, or a move action with Improved Feint, and provokes nothing. Roll Bluff against the
    target's Sense Motive, to which it may add its base attack bonus.

    If you beat it, it has no Dexterity bonus to AC against your next melee attack, so long as you make that by your
    next turn. Nobody else gains anything.

    You have -4 against a nonhumanoid, or -8 against a creature with Intelligence 1 or 2. The text does not say whether
    those add together, and we do not add them. A creature with no Intelligence cannot be feinted. A raging barbarian
    cannot use Bluff, and so cannot feint.

    @clause:feint.action @for:feint
    Scenario Outline: A feint is a <action> action for someone who <has> Improved Feint
      Given the attacker <has> Improved Feint
      Then it takes a <action> action

      Examples:
        | action   | has           |
        | standard | does not have |
        | move     | has           |

    @clause:feint.nonhumanoid @for:feint
    Scenario: A feint is at -4 against a nonhumanoid
      Given the foe is a nonhumanoid
      Then the modifier -4

    @clause:feint.animal @for:feint @reading
    Scenario: A feint is at -8 in all against animal Intelligence
      Given the foe is of animal Intelligence
      Then the modifier -8

    @clause:feint.raging @for:feint
    Scenario: Rage rules out Bluff
      Source: Classes I > Barbarian

      Given the attacker has Rage
      Then it is not allowed: a raging barbarian cannot use Bluff, which is based on Charisma

    @clause:feint.mindless @for:feint
    Scenario: The mindless cannot be fooled
      Given the foe is mindless
      Then it is not allowed: a creature with no Intelligence cannot be feinted

    @clause:feint.how @for:feint
    Scenario: A feint is Bluff against Sense Motive
      Given the dice are still to be rolled
      Then the verdict says: Roll Bluff against the target's Sense Motive plus its base attack bonus

    @clause:feint.won @for:feint
    Scenario: A feint denies Dexterity against one attack
      Given the attacker wins the opposed check
      Then the verdict says: It has no Dexterity bonus to AC against your next melee attack, by your next turn

    Scenario Outline: Whom it is hard to fool
      Given the foe is <kind>
      When I feint
      Then the modifier is <change>
      And it is allowed
      And "feint.won" does not apply

      Examples:
        | kind                   | change |
        | a humanoid             | 0      |
        | a nonhumanoid          | -4     |
        | of animal Intelligence | -8     |

    Scenario: Too angry to bluff
      Given the attacker has Rage
      When I feint
      Then it is not allowed

    Scenario: Improved Feint is quicker
      Given the attacker has Improved Feint
      When I feint
      Then it takes a move action

    Scenario: Does feinting provoke an attack of opportunity?
      Answer: No. A feint never provokes an attack of opportunity.

      When I feint
      Then no attack of opportunity is provoked

    Scenario: Can I feint and attack in the same turn?
      Answer: No. A feint is a standard action, so the attack waits for your next turn, unless you have Improved Feint.

      When I feint
      Then it takes a standard action

    Scenario: Is a feint Bluff against Sense Motive?
      Answer: Yes. You roll Bluff, and the target rolls Sense Motive and adds its base attack bonus.

      When I feint
      Then "feint.how" applies

    Scenario: Can I feint a mindless creature?
      Answer: No. A creature with no Intelligence cannot be feinted.

      Given the foe is mindless
      When I feint
      Then it is not allowed

    Scenario: Can I feint an animal?
      Answer: Yes, but at -8 against a creature with Intelligence 1 or 2.

      Given the foe is of animal Intelligence
      When I feint
      Then it is allowed
      And the modifier is -8

    Scenario: Does the target add its base attack bonus against a feint?
      Answer: Yes. The target adds its base attack bonus to its Sense Motive check.

      When I feint
      Then the verdict includes "plus its base attack bonus"

    Scenario: Does a feint deny the target its Dexterity bonus?
      Answer: Yes. The target has no Dexterity bonus against your next melee attack, if you make it by your next turn.
      That attack can be a sneak attack.

      Given the attacker wins the opposed check
      When I feint
      Then the verdict includes "no Dexterity bonus to AC"
      And "feint.how" does not apply

    Scenario: Does a feint help my friends, my ranged attacks or my later attacks?
      Answer: No. A feint counts only for your own next melee attack.

      Given the attacker wins the opposed check
      When I feint
      Then the verdict includes "against your next melee attack"

  Rule: Aid Another
    Source: Combat II > Aid Another
    Also called: aiding, aid, assist, help action, helping an ally
    In brief: Standard action. Hit AC 10 to give a friend +2 on one attack, or +2 AC against one. Several helpers stack.

    If you could make a melee attack on a foe that is in melee with a friend, you can spend a standard action to
    distract it. Your attack roll needs to reach only AC 10. On a success, choose one:

    - your friend has +2 on their next attack roll against that foe;
    - your friend has +2 AC against that foe's next attack.

    The attack must come before your next turn begins. Several can aid one friend, and the bonuses add up.

    The same action can help in other ways, as with a skill check or against a spell. It provokes only if the deed that
    you help with would.

    @clause:aid.dc @for:aid
    Scenario: Aid another is an attack roll against AC 10
      Then the DC is 10

    @clause:aid.gives @for:aid
    Scenario: Aid gives +2 on one attack, or against one
      Then the verdict says: An attack roll of 10 gives a friend +2 to hit that foe once, or +2 AC against it once
      And note: It takes a standard action, and lasts until your next turn. The bonuses from several helpers add up.

    @clause:aid.roll @for:aid,ride
    Scenario Outline: The roll <fares> if it is <compared> the DC
      Given the attacker's total is <compared> the DC
      Then the roll <fares>

      Examples:
        | fares    | compared  |
        | succeeds | at least  |
        | fails    | less than |

    @clause:aid.from-afar @for:aid
    Scenario: Aid is given in melee
      Given the weapon is listed as ranged
      Then it is not allowed: you must be able to make a melee attack on the foe

    @clause:aid.provokes @for:aid
    Scenario: Aid provokes if the deed that it helps does
      Source: Combat I > Table: Actions in Combat

      Given the deed that is aided provokes
      Then an attack of opportunity is provoked

    Scenario Outline: Ten is enough
      Given the attacker's total is <total>
      When I aid another
      Then the roll <fares>

      Examples:
        | total | fares    |
        | 10    | succeeds |
        | 9     | fails    |

    Scenario: Does aid another provoke an attack of opportunity?
      Answer: No. Aid another provokes only if the deed that you help with would provoke.

      When I aid another
      Then no attack of opportunity is provoked

    Scenario: Helping with something that provokes
      Given the deed that is aided provokes
      When I aid another
      Then an attack of opportunity is provoked

    Scenario: Do I have to hit the foe's AC to aid another?
      Answer: No. The attack roll is against AC 10, whatever the foe's own AC.

      When I aid another
      Then the DC is 10

    Scenario: Do I have to roll to aid another?
      Answer: Yes. You make an attack roll against AC 10.

      When I aid another
      Then the DC is 10
      And "aid.roll" does not apply

    Scenario: Can I aid another with a ranged weapon?
      Answer: No. To aid in a fight, you must be placed to make a melee attack on the foe.

      Given the weapon is a longbow
      When I aid another
      Then it is not allowed

    Scenario: Can I aid another and attack in the same turn?
      Answer: No. Aid another is a standard action, and cannot replace one attack of several.

      When I aid another
      Then it takes a standard action

    Scenario: Can aid another raise a friend's AC?
      Answer: Yes. You may give +2 AC against that foe's next attack, in place of +2 to hit it.

      When I aid another
      Then the verdict includes "+2 AC against it once"

    Scenario: Does aid another count for all of a friend's attacks?
      Answer: No. It counts for one attack only, made before your next turn begins.

      When I aid another
      Then the verdict includes "+2 to hit that foe once"

    Scenario: Do the bonuses from several who aid another stack?
      Answer: Yes. Several can aid one friend, and each +2 adds to the others.

      When I aid another
      Then "aid.gives" says "several helpers add up"
