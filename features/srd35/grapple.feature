Feature: Grapple
  Source: Combat II > Grapple

  Rule: Starting a Grapple
    Source: Combat II > Grapple > Starting a Grapple
    Also called: grapple, grab, grapple check, grapple checks, wrestling, grapple modifier
    In brief: One attack. Provokes, and damage stops it. Touch attack, then opposed BAB + Str + 4 for each size step.

    A grapple check is d20 + base attack bonus + Strength modifier + 4 for each size above Medium, or -4 for each below.
    That replaces the usual size modifier. Each of your melee attacks can be a try at starting a grapple, at that
    attack's own base bonus.

    1. The target gets an attack of opportunity, unless you have Improved Grapple. If it deals damage, you fail.
    2. Grab it with a melee touch attack.
    3. Hold it by winning an opposed grapple check, which is a free action. You are then both grappling, and you deal
       your unarmed damage. You always lose to a target two or more sizes larger. On a tie the higher modifier wins, and
       if those are equal too, roll again.
    4. Move into its space, at no cost in movement. That provokes from others who threaten you, but not from the target.
       If you cannot move in, you must let go.

    Some monsters grapple without provoking.

    @clause:grapple.afresh
    Scenario: Nobody is grappling yet
      Given the aim is to take hold
      And the attacker is not grappling
      Then the attacker is reaching for a hold

    @clause:grapple.provokes @group:first-strike @for:grapple
    Scenario: Starting a grapple provokes from the target
      Given the attacker is reaching for a hold
      Then an attack of opportunity is provoked
      And the verdict says: It provokes from the target

    @clause:grapple.improved @for:grapple
    Scenario: With Improved Grapple, the grab does not provoke
      Source: Feats > Improved Grapple

      Given the attacker has Improved Grapple
      Then "grapple.provokes" is set aside

    @clause:grapple.fended-off @for:grapple
    Scenario: Damage from the attack of opportunity stops the grapple
      Given the defender's attack of opportunity dealt damage
      Then the attacker loses the opposed check

    @clause:grapple.too-big @for:grapple
    Scenario: Nobody can hold a foe two sizes larger
      Given the attacker is reaching for a hold
      And the defender's lead in size is at least 2
      Then it is not allowed: you always lose the hold on a target two or more sizes larger

    @clause:grapple.how @for:grapple
    Scenario: A grab is a touch attack, and a hold a grapple check
      Given the attacker is reaching for a hold
      And the target is not grappling
      And the dice are still to be rolled
      Then the verdict says: Hit with a melee touch attack, then win an opposed grapple check

    @clause:grapple.held @for:grapple
    Scenario: A hold deals unarmed damage
      Given the attacker is reaching for a hold
      And the attacker wins the opposed check
      And the attacker does not lose the opposed check
      Then the verdict says: Both are grappling. Deal unarmed damage, and move into the target's space

    Scenario: Does starting a grapple provoke an attack of opportunity?
      Answer: Yes. Starting a grapple provokes from the target, unless you have Improved Grapple.

      When I grapple
      Then an attack of opportunity is provoked
      And the verdict includes "It provokes"
      And "grapple.held" does not apply

    Scenario: Does a grapple provoke if I have Improved Grapple?
      Answer: No. With Improved Grapple, the target gets no attack of opportunity when you grab it.

      Given the attacker has Improved Grapple
      When I grapple
      Then no attack of opportunity is provoked

    Scenario: Does damage from the attack of opportunity stop a grapple?
      Answer: Yes. If the target's attack of opportunity deals any damage, the grapple fails.

      Given the defender's attack of opportunity dealt damage
      And the attacker wins the opposed check
      When I grapple
      Then the roll fails
      And "grapple.how" does not apply
      And "grapple.held" does not apply

    Scenario: Does a grapple go on if the attack of opportunity misses?
      Answer: Yes. Only damage from the attack of opportunity stops a grapple.

      Given the attacker wins the opposed check
      When I grapple
      Then the roll succeeds

    Scenario: Do I need a touch attack to start a grapple?
      Answer: Yes. You grab with a melee touch attack, which ignores armor, and then make an opposed grapple check.

      When I grapple
      Then the verdict includes "melee touch attack"

    Scenario: Can I grapple a creature two sizes larger?
      Answer: No. You always lose the hold on a target two or more sizes larger than you.

      Given the target is Huge
      When I grapple
      Then it is not allowed

    Scenario: Can I grapple a creature one size larger?
      Answer: Yes. You can hold a target one size larger, though its size gives it 4 more on the check.

      Given the target is Large
      When I grapple
      Then it is allowed
      And the defender's modifier is +4

    Scenario: Do I deal damage when I start a grapple?
      Answer: Yes. Winning the check to hold deals damage as your unarmed strike does.

      Given the attacker wins the opposed check
      When I grapple
      Then the verdict includes "Deal unarmed damage"

    Scenario: Do I move into the target's space when I grapple it?
      Answer: Yes. You must move in to keep the hold. It costs no movement, but provokes from others who threaten you.

      Given the attacker wins the opposed check
      When I grapple
      Then the verdict includes "move into the target's space"

    Scenario Outline: A check within a grapple starts nothing
      Given <scene>
      And the target is Huge
      When I grapple
      Then it is allowed
      And no attack of opportunity is provoked
      And "grapple.how" does not apply
      And "grapple.held" does not apply

      Examples:
        | scene                                                             |
        | the aim is any grapple check                                      |
        | the attacker is grappling and the attacker wins the opposed check |

  @entry:starting-a-grapple,escaping-a-grapple
  Rule: Grapple checks
    Source: Combat II > Grapple > Grapple Checks

    The text gives the rule for ties where a grapple is started. We use it for every grapple check.

    @clause:grapple.feat @for:grapple,escape
    Scenario Outline: Improved Grapple gives the <side> +4
      Source: Feats > Improved Grapple

      Given the <side> has Improved Grapple
      Then <roll> +4

      Examples:
        | side     | roll                    |
        | attacker | the modifier            |
        | defender | the defender's modifier |

    @clause:grapple.sum @for:grapple,escape
    Scenario: A grapple check adds base attack bonus and Strength
      Then the bonus in all is the base attack bonus plus the usual Strength modifier plus the modifier

    @clause:grapple.tie @for:grapple,escape
    Scenario: A tied grapple check goes to the higher modifier
      Given the opposed check is a tie
      Then the verdict says: On a tie, the higher grapple modifier wins. If those are equal too, roll again

    @clause:grapple.tiebreak @for:grapple,escape
    Scenario Outline: The <side> has the higher modifier
      Given the opposed check is a tie
      And the attacker's grapple modifier is given
      And the defender's grapple modifier is given
      And the attacker's grapple modifier is <compared> the defender's grapple modifier
      Then the attacker <fares> the opposed check

      Examples:
        | side     | compared  | fares |
        | attacker | more than | wins  |
        | defender | less than | loses |

    Scenario: Do I add my base attack bonus and Strength to a grapple check?
      Answer: Yes. A grapple check adds your base attack bonus, your Strength modifier and 4 for each size step.

      Given the base attack bonus is +6 and the Strength modifier is +3
      When I grapple
      Then the bonus in all is +9

    Scenario: Does size count in a grapple check?
      Answer: Yes. Each size above Medium gives +4 on a grapple check, and each size below gives -4.

      Given the attacker is Small
      When I grapple
      Then the modifier is -4

    Scenario: A Large wrestler's whole bonus
      Given the attacker is Large and the base attack bonus is +3 and the Strength score is 21
      When I grapple
      Then the bonus in all is +12

    Scenario: Does Improved Grapple help when someone else starts the grapple?
      Answer: Yes. Improved Grapple gives +4 on all your grapple checks, to resist and to escape as well.

      Given the target has Improved Grapple
      When I grapple
      Then the defender's modifier is +4

    Scenario: The feat helps an escape
      Given the attacker has Improved Grapple
      When I try to escape
      Then the modifier is +4
      And the defender's modifier is 0

    Scenario: Does the higher modifier win a tied grapple check?
      Answer: Yes. On a tie the higher grapple modifier wins, whoever attacks. If those are equal too, roll again.

      Given the opposed check is a tie
      When I grapple
      Then the verdict includes "the higher grapple modifier wins"

    Scenario Outline: Against a modifier of +6 and a total of 17
      Given the attacker's total is <total> and the defender's total is 17
      And the attacker's grapple modifier is <modifier> and the defender's grapple modifier is +6
      When I grapple
      Then <outcome>
      And "grapple.tie" <is cited>

      Examples:
        | total | modifier | outcome                            | is cited       |
        | 17    | +7       | the roll succeeds                  | applies        |
        | 17    | +6       | whether it succeeds is not settled | applies        |
        | 17    | +5       | the roll fails                     | applies        |
        | 16    | +7       | the roll fails                     | does not apply |
        | 18    | +5       | the roll succeeds                  | does not apply |

    Scenario Outline: It takes a tie and both modifiers to break one
      Given <known>
      When I grapple
      Then the attacker does not win the opposed check
      And the attacker does not lose the opposed check

      Examples:
        | known                                                                           |
        | the opposed check is a tie and the attacker's grapple modifier is +6            |
        | the opposed check is a tie and the defender's grapple modifier is +6            |
        | the attacker's grapple modifier is +7 and the defender's grapple modifier is +6 |

  Rule: Joining a Grapple
    Source: Combat II > Grapple > Joining a Grapple
    Also called: multiple grapplers, several grapplers, dogpile, piling on

    To join a grapple, spend an attack as if to start one. A target that is already grappling gets no attack of
    opportunity, and your grab needs no roll. You must still win the opposed grapple check, against one foe that you
    pick.

    Four can grapple one foe in a round. Those smaller than it count as half each, those one size larger as two, and any
    larger still as four. Against several foes, you make each check against one of them. To escape or to move the
    grapple, you must beat them all.

    @clause:join.how @for:grapple
    Scenario: Joining needs no touch attack
      Given the attacker is reaching for a hold
      And the target is grappling
      Then the verdict says: The grab needs no roll. Win an opposed grapple check to join

    @clause:join.others @for:grapple
    Scenario: Others have hold of the target
      Given the number of other grapplers is at least 1
      Then the target is grappling

    @clause:join.room @for:grapple
    Scenario Outline: Room on a foe for grapplers who are <relation>
      Source: Combat II > Grapple > Multiple Grapplers

      Given the defender's lead in size is <lead>
      Then the most grapplers is <most>

      Examples:
        | most | relation    | lead       |
        | 8    | smaller     | at least 1 |
        | 4    | of its size | 0          |
        | 2    | larger      | -1         |
        | 1    | much larger | at most -2 |

    @clause:join.full @for:grapple
    Scenario: There is no room for another grappler
      Source: Combat II > Grapple > Multiple Grapplers

      Given the number of other grapplers is at least the most grapplers
      Then it is not allowed: no more than {the most grapplers} of that size can grapple it

    Scenario: Does joining a grapple provoke an attack of opportunity?
      Answer: No. A target that is already grappling gets no attack of opportunity against you.

      Given the target is grappling
      When I grapple
      Then no attack of opportunity is provoked

    Scenario: Do I need a touch attack to join a grapple?
      Answer: No. The grab succeeds by itself, but you must still win an opposed grapple check.

      Given the target is grappling
      When I grapple
      Then the verdict includes "The grab needs no roll"
      And "grapple.how" does not apply

    Scenario: Can several creatures grapple one foe?
      Answer: Yes. Up to four of its own size can. Smaller ones count as half, and larger ones as two or four.

      Given the number of other grapplers is 1
      When I grapple
      Then it is allowed
      And no attack of opportunity is provoked

    Scenario Outline: Nobody is joining
      Given <scene>
      When I grapple
      Then "join.how" does not apply

      Examples:
        | scene                                                 |
        | the target is not grappling                           |
        | the attacker is grappling and the target is grappling |

    Scenario Outline: Piling onto a Medium foe
      Given the attacker is <size> and the number of other grapplers is <others>
      When I grapple
      Then it is <allowed>

      Examples:
        | size   | others | allowed     |
        | Small  | 7      | allowed     |
        | Small  | 8      | not allowed |
        | Medium | 3      | allowed     |
        | Medium | 4      | not allowed |
        | Large  | 1      | allowed     |
        | Large  | 2      | not allowed |
        | Huge   | 0      | allowed     |
        | Huge   | 1      | not allowed |
