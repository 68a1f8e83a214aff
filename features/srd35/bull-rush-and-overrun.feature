Feature: Bull rush and overrun
  Source: Combat II > Special Attacks

  Rule: Bull Rush
    Source: Combat II > Bull Rush
    Also called: shove, push, bullrush, bull rushing, pushing a foe back
    In brief: Standard action or charge (+2). Provokes. Opposed Strength: push 5 feet, and 5 more for each 5 you win by.

    A bull rush is a standard action, or part of a charge. It pushes a foe straight back and deals no damage. The foe
    may be one size larger than you at most.

    1. Move into its space. That provokes from everyone who threatens you, and from the defender too unless you have
       Improved Bull Rush. Anyone else's attack of opportunity on either of you has a 25% chance to strike the other.
    2. Make opposed Strength checks. Each side has +4 for each size above Medium, or -4 for each below. You have +2 on a
       charge. The defender has +4 if it has more than two legs or is unusually stable.
    3. If you beat it, it goes back 5 feet. If you move with it, you can push it 5 more for each 5 points that you won
       by, within your normal movement. Whoever moves provokes from others, but not from each other.
    4. If you do not beat it, you go back 5 feet to where you were, and fall prone if that space is now taken.

    @clause:bull-rush.action @for:shove,overrun,aid
    Scenario: It is a standard action
      Source: Combat I > Table: Actions in Combat

      Then it takes a standard action

    @clause:bull-rush.provokes @for:shove
    Scenario: A bull rush provokes from everyone who threatens you
      Then an attack of opportunity is provoked
      And the verdict says: It provokes from all who threaten you

    @clause:bull-rush.improved @for:shove
    Scenario: Improved Bull Rush gives +4, and the defender gets no attack of opportunity
      Source: Feats > Improved Bull Rush

      Given the attacker has Improved Bull Rush
      Then the modifier +4
      And "bull-rush.provokes" is set aside
      And the verdict says: Foes other than the defender still get attacks of opportunity

    @clause:bull-rush.charge @for:shove
    Scenario: A charge gives +2
      Given the attacker is charging
      Then the modifier +2

    @clause:bull-rush.how @for:shove
    Scenario: A bull rush is opposed Strength checks
      Given the dice are still to be rolled
      Then the verdict says: Beat the defender's Strength check to push it 5 feet, and 5 more for each 5 that you win by
      And note: It needs no attack roll, and deals no damage. A moved defender provokes from others, not from you.

    @clause:bull-rush.push @for:shove
    Scenario: The push is 5 feet, and 5 more for each 5 points of the margin
      Given the winning margin is at least 1
      And the attacker does not lose the opposed check
      Then the furthest push is 5 plus 5 times a fifth of the winning margin, rounded down

    @clause:bull-rush.won @for:shove
    Scenario: To push further, you must follow
      Given the winning margin is at least 1
      Then the verdict says: Push it up to {the furthest push} feet. Past 5, you must move with it, if your speed allows

    @clause:bull-rush.lost @for:shove
    Scenario: A failed bull rush sends you back
      Given the attacker loses the opposed check
      Then the furthest push is 0
      And the verdict says: You go back 5 feet, and fall prone only if that space is taken

    Scenario: Does a bull rush provoke an attack of opportunity?
      Answer: Yes. A bull rush provokes from everyone who threatens you. Improved Bull Rush stops only the defender's.

      When I bull rush
      Then an attack of opportunity is provoked
      And the verdict includes "It provokes"

    Scenario: Does the defender get an attack of opportunity if I have Improved Bull Rush?
      Answer: No. With Improved Bull Rush the defender gets none, though others who threaten you still do.

      Given the attacker has Improved Bull Rush
      When I bull rush
      Then no attack of opportunity is provoked

    Scenario: Do other foes get attacks of opportunity if I have Improved Bull Rush?
      Answer: Yes. Improved Bull Rush stops only the defender's attack of opportunity.

      Given the attacker has Improved Bull Rush
      When I bull rush
      Then the verdict includes "Foes other than the defender still get"

    Scenario: Does a foe that I bull rush provoke as it is pushed?
      Answer: Yes. Being pushed by a bull rush provokes from others, though not from whoever pushes.

      When I bull rush
      Then "bull-rush.how" says "A moved defender provokes from others"

    Scenario: Do I get an attack of opportunity on a foe that I push?
      Answer: No. As a bull rush moves you both, neither of you provokes from the other.

      When I bull rush
      Then "bull-rush.how" says "not from you"

    Scenario: Does damage from the attack of opportunity stop a bull rush, a trip or a sunder?
      Answer: No. Damage from the attack of opportunity spoils only a grapple or a disarm.

      Given the defender's attack of opportunity dealt damage and the winning margin is 1
      When I bull rush
      Then the roll succeeds

    Scenario: Can I bull rush as part of a charge?
      Answer: Yes. A bull rush can end a charge, and the charge gives +2 on the Strength check.

      Given the attacker is charging
      When I bull rush
      Then it is allowed
      And "bull-rush.charge" applies

    Scenario: Can I bull rush in place of one attack of a full attack?
      Answer: No. A bull rush is a standard action, or part of a charge.

      When I bull rush
      Then it takes a standard action

    Scenario: Does a bull rush or an overrun need an attack roll?
      Answer: No. It is settled by an opposed Strength check alone, with no base attack bonus.

      When I bull rush
      Then "bull-rush.how" says "needs no attack roll"

    Scenario: Is a bull rush an opposed Strength check?
      Answer: Yes. Both sides roll Strength, with 4 for each step of size from Medium.

      When I bull rush
      Then the verdict includes "Beat the defender's Strength check"

    Scenario: Can the defender resist a bull rush or a grapple with Dexterity?
      Answer: No. The defender rolls with Strength. Dexterity can resist only a trip or an overrun.

      When I bull rush
      Then the verdict includes "the defender's Strength check"

    Scenario: Does a bull rush deal damage?
      Answer: No. A bull rush only pushes the foe back.

      When I bull rush
      Then "bull-rush.how" says "deals no damage"
      And the furthest push is not settled
      And "bull-rush.won" does not apply

    Scenario: Can I bull rush or overrun a creature two sizes larger?
      Answer: No. The foe may be one size larger than you at most.

      Given the target is Huge
      When I bull rush
      Then it is not allowed

    Scenario: Can I bull rush or overrun a creature one size larger?
      Answer: Yes. The foe may be up to one size larger than you.

      Given the target is Large
      When I bull rush
      Then it is allowed

    Scenario: Must I move with the defender to push it more than 5 feet?
      Answer: Yes. The first 5 feet are free, but you must follow to push it any further.

      Given the winning margin is 10
      When I bull rush
      Then the verdict includes "you must move with it"

    Scenario: Do I go back if my bull rush fails?
      Answer: Yes. You go straight back 5 feet, to where you were before you entered the defender's space.

      Given the attacker loses the opposed check
      When I bull rush
      Then the verdict includes "go back 5 feet"

    Scenario: Do I fall prone if my bull rush fails?
      Answer: No. You go back 5 feet to where you were, and fall prone only if that space is now taken.

      Given the attacker loses the opposed check
      When I bull rush
      Then the verdict includes "fall prone only if"
      And the furthest push is 0
      And "bull-rush.how" does not apply

    Scenario: Does the defender win a tie on a bull rush, a disarm, a sunder or a feint?
      Answer: Yes. You have to beat the defender's result, so a tie fails.

      Given the opposed check is a tie
      When I bull rush
      Then the roll fails
      And the verdict includes "A tie goes to the defender"

    Scenario: A margin is no use to the loser
      Given the winning margin is 6 and the attacker loses the opposed check
      When I bull rush
      Then the furthest push is 0

    Scenario Outline: How far it goes
      Given the attacker's total is <total> and the defender's total is 10
      When I bull rush
      Then the furthest push is <feet>
      And the verdict includes "up to <feet> feet"

      Examples:
        | total | feet |
        | 11    | 5    |
        | 14    | 5    |
        | 15    | 10   |
        | 22    | 15   |

    Scenario Outline: The feat and the charge add up
      Given the attacker <has> Improved Bull Rush
      And the attacker is <moving>
      When I bull rush
      Then the modifier is <bonus>

      Examples:
        | has           | moving       | bonus |
        | has           | charging     | +6    |
        | does not have | not charging | 0     |

  Rule: Overrun
    Source: Combat II > Overrun
    Also called: overrunning, run over, bowl over, mounted overrun
    In brief: Standard action in a move. Provokes. The foe may step aside. Str against Str or Dex knocks it prone.

    Once a round, as a standard action in the middle of your move, you can try to force your way through the square of a
    foe no more than one size larger than you.

    1. Entering its space provokes from it. The table of actions says that an overrun does not provoke, but that table
       leaves out whatever movement provokes, so we follow the rule's own steps.
    2. It may step aside, unless you have Improved Overrun. You then move on, and have spent no action.
    3. If it blocks, roll Strength against the better of its Strength and Dexterity. Each side has +4 for each size
       above Medium, or -4 for each below. It has +4 if it has more than two legs or is unusually stable.
    4. If you win, it is prone and you move on. If you lose, you go back 5 feet and stop, prone if that square is taken.
       It may also try to knock you prone, with its Strength against your Strength or Dexterity, adding only size.

    If you are mounted, the mount makes the check, with its own size. With Trample, the foe cannot step aside, and the
    mount gets one hoof attack on it if it falls. The text does not say whose size limits a mounted overrun, or whether
    the rider's Improved Overrun adds to the mount's check. We use the mount's size, and add the +4.

    @clause:overrun.provokes @group:first-strike @for:overrun @reading
    Scenario: Entering the defender's space provokes from it
      Then an attack of opportunity is provoked
      And the verdict says: It provokes from the target

    @clause:overrun.avoid @for:overrun
    Scenario: The defender may choose to avoid an overrun
      Then the defender may step aside

    @clause:overrun.improved @for:overrun
    Scenario: Improved Overrun gives +4, and the defender cannot avoid it
      Source: Feats > Improved Overrun

      Given the attacker has Improved Overrun
      Then the modifier +4
      And "overrun.avoid" is set aside

    @clause:overrun.trample @for:overrun
    Scenario: With Trample, the defender cannot avoid a rider
      Source: Feats > Trample

      Given the attacker has Trample
      And the attacker is mounted
      Then "overrun.avoid" is set aside
      And the verdict says: If the defender falls, the mount gets one hoof attack on it

    @clause:overrun.mounted @for:overrun
    Scenario: A rider's mount makes the check, with its own size
      Given the attacker is mounted
      Then "steps.attacker" and "opposed.strength" are set aside
      And "opposed.fear", "opposed.sickened", "opposed.rage" and "opposed.greater-rage" are set aside
      And "opposed.fatigued.attacker" and "opposed.exhausted.attacker" are set aside
      And the verdict says: The mount makes the Strength check

    @clause:overrun.mount-size @for:overrun
    Scenario Outline: A <size> mount is <steps> from Medium
      Given the attacker is mounted
      And the mount is <size>
      Then the attacker's steps above Medium <steps>

      Examples:
        | size  | steps |
        | Large | +1    |
        | Huge  | +2    |

    @clause:overrun.dwarf @for:overrun
    Scenario: A dwarf may count as unusually stable
      Given the defender is a dwarf
      Then the GM may add to the defender's modifier, typically +4

    @clause:overrun.charge @for:overrun
    Scenario: An overrun is no part of a charge
      Given the attacker is charging
      Then it is not allowed: an overrun is a standard action during a move, and a charge needs a clear path

    @clause:overrun.how @for:overrun
    Scenario: An overrun is a Strength check
      Given the dice are still to be rolled
      Then the verdict says: If the defender blocks, roll Strength against its Strength or Dexterity
      And note: You get one try a round. If the defender steps aside, you have spent no action.

    @clause:overrun.counter @for:overrun
    Scenario: A failed overrun lets the defender try to knock you prone
      Then the defender may try the same in return

    @clause:overrun.result @for:overrun
    Scenario Outline: The attacker <fares> the overrun
      Given the attacker <fares> the opposed check
      Then the verdict says: <result>

      Examples:
        | fares | result                                                                   |
        | wins  | The defender falls prone, and you move on                                |
        | loses | You go back 5 feet and stop, and the defender may try to knock you prone |

    Scenario: Does an overrun provoke an attack of opportunity?
      Answer: Yes, as we read it, even with Improved Overrun. The rule's steps say so, though the table of actions
      says no.

      When I overrun
      Then an attack of opportunity is provoked
      And the verdict includes "It provokes"

    Scenario: The table of actions says otherwise
      When I overrun
      Then another reading would change the answer

    Scenario: Can the defender step aside from an overrun?
      Answer: Yes. It may let you pass unharmed, unless you have Improved Overrun, or Trample and a mount.

      When I overrun
      Then the defender may step aside

    Scenario: Does an overrun use my action if the defender steps aside?
      Answer: No. If the defender avoids you, the overrun costs only the movement.

      When I overrun
      Then "overrun.how" says "you have spent no action"
      And "overrun.result" does not apply
      And "overrun.dwarf" does not apply

    Scenario: Can I overrun more than one foe in a round?
      Answer: No. You can try only one overrun in a round.

      When I overrun
      Then "overrun.how" says "one try a round"

    Scenario: Can I overrun as part of a charge?
      Answer: No. An overrun is a standard action taken during a move, and a charge needs a clear path.

      Given the attacker is charging
      When I overrun
      Then it is not allowed

    Scenario: Does an overrun knock the defender prone?
      Answer: Yes. If it blocks and you win the check, it falls prone and you can move on.

      Given the attacker wins the opposed check
      When I overrun
      Then the verdict includes "The defender falls prone"
      And "overrun.how" does not apply

    Scenario: Can the defender knock me prone if my overrun fails?
      Answer: Yes. It may at once roll Strength against your Strength or Dexterity to knock you prone.

      Given the attacker loses the opposed check
      When I overrun
      Then the defender may try the same in return
      And the verdict includes "may try to knock you prone"

    Scenario: Does my mount make the check when I overrun?
      Answer: Yes. In a mounted overrun, the mount makes the Strength check, with its own size modifier.

      Given the attacker is mounted
      When I overrun
      Then the verdict includes "The mount makes the Strength check"

    Scenario Outline: Whose size counts
      Given the attacker is Small and the attacker is <seated> and the mount is <size>
      When I overrun
      Then the modifier is <bonus>

      Examples:
        | seated      | size   | bonus |
        | mounted     | Medium | 0     |
        | mounted     | Large  | +4    |
        | mounted     | Huge   | +8    |
        | not mounted | Large  | -4    |
        | not mounted | Huge   | -4    |

    Scenario Outline: The rider's state is nothing to the horse
      Given the attacker is mounted and <state>
      When I overrun
      Then the modifier is +4

      Examples:
        | state                                           |
        | the attacker is shaken and sickened             |
        | the attacker is fatigued                        |
        | the attacker is exhausted                       |
        | the attacker has Rage and the class level is 11 |

    Scenario Outline: Who can be avoided
      Given the attacker has <feat> and the attacker is <seated>
      When I overrun
      Then the defender <may> step aside
      And the modifier is <bonus>
      And "overrun.trample" <hoof>

      Examples:
        | feat             | seated      | may    | bonus | hoof           |
        | Improved Overrun | not mounted | cannot | +4    | does not apply |
        | Trample          | mounted     | cannot | +4    | applies        |
        | Trample          | not mounted | may    | 0     | does not apply |
        | Mounted Combat   | mounted     | may    | +4    | does not apply |

    Scenario: A trampled foe is kicked
      Given the attacker has Trample and the attacker is mounted
      When I overrun
      Then the verdict includes "one hoof attack"

    Scenario: A dwarf's stability names only trips and bull rushes
      Given the defender is a dwarf
      When I overrun
      Then "overrun.dwarf" is the GM's call, typically +4
