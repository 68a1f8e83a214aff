Feature: Cover
  Source: Combat > Cover

  Cover counts only against what comes from its far side. It works in melee as it does at range.

  Rule: Cover raises AC
    Half cover is worth +2 and three-quarters cover +5. A creature in the way, friend or foe, is half cover.

    @clause:cover.half @group:cover-ac
    Scenario: Half cover
      Given the target has half cover or the target has cover of some degree
      Then AC +2

    @clause:cover.three-quarters @group:cover-ac
    Scenario: Three-quarters cover
      Given the target has three-quarters cover or the cover hides three quarters of the body
      Then AC +5

    @clause:cover.creature @group:cover-ac
    Scenario: A creature in the way is half cover
      Given the target is behind another creature or a second creature is in the way
      Then AC +2

    Scenario Outline: What each degree is worth against an attack
      Given a ranged attack 30 feet away and <cover>
      When I attack
      Then the AC modifier is <bonus>

      Examples:
        | cover                                                                      | bonus |
        | no cover                                                                   | 0     |
        | behind half cover                                                          | 2     |
        | behind three-quarters cover                                                | 5     |
        | behind another creature                                                    | 2     |
        | a second creature is in the way                                            | 2     |
        | behind cover of some degree and the cover hides only half of the body      | 2     |
        | behind cover of some degree and the cover hides three quarters of the body | 5     |

    Scenario: Cover of no stated degree
      When I ask "attack --melee --cover"
      Then the answer depends on the degree of cover

  Rule: Cover helps Dexterity saves by as much
    It does nothing for any other save.

    @clause:cover.half-save @group:cover-save @for:save
    Scenario: Half cover, on a Dexterity save
      Given a Dexterity save
      And the target has half cover or the target has cover of some degree
      Then the modifier +2

    @clause:cover.three-quarters-save @group:cover-save @for:save
    Scenario: Three-quarters cover, on a Dexterity save
      Given a Dexterity save
      And the target has three-quarters cover or the cover hides three quarters of the body
      Then the modifier +5

    @clause:cover.creature-save @group:cover-save @for:save
    Scenario: A creature in the way, on a Dexterity save
      Given a Dexterity save
      And the target is behind another creature or a second creature is in the way
      Then the modifier +2

    Scenario Outline: What each degree is worth on a save
      Given a <ability> save and <cover>
      When I make a saving throw
      Then the modifier is <bonus>

      Examples:
        | ability      | cover                                                                      | bonus |
        | Dexterity    | no cover                                                                   | 0     |
        | Dexterity    | behind half cover                                                          | 2     |
        | Dexterity    | behind three-quarters cover                                                | 5     |
        | Dexterity    | behind another creature                                                    | 2     |
        | Dexterity    | a second creature is in the way                                            | 2     |
        | Dexterity    | behind cover of some degree and the cover hides only half of the body      | 2     |
        | Dexterity    | behind cover of some degree and the cover hides three quarters of the body | 5     |
        | Constitution | behind half cover and a second creature is in the way                      | 0     |
        | Wisdom       | behind three-quarters cover                                                | 0     |

  Rule: Only the best cover counts

    @clause:cover.best
    Scenario: Degrees of cover do not add up
      Then only the best of "cover-ac" and "cover-save" counts

    Scenario Outline: A tree trunk with a guard in front of it
      Given behind three-quarters cover
      And a second creature is in the way
      When I ask "<question>"
      Then <result>

      Examples:
        | question           | result               |
        | attack --melee     | the AC modifier is 5 |
        | save --ability dex | the modifier is 5    |

  Rule: Total cover cannot be targeted
    An area of effect may still reach whoever is behind it.

    @clause:cover.total @for:attack,grapple,shove
    Scenario: Total cover bars an attack
      Given the target has total cover
      Then it is not allowed: the target has total cover

    @clause:cover.total-save @for:save
    Scenario: Total cover gives no bonus, but may spare the save
      Given the target has total cover
      Then the verdict says: behind total cover it cannot be targeted directly, so it saves only if an area of effect reaches it

    Scenario: Behind a wall
      Given a ranged attack 30 feet away
      And the target has total cover
      When I attack
      Then it is not allowed

    Scenario Outline: A save from behind a wall
      Given a Dexterity save and <cover>
      When I make a saving throw
      Then the modifier is 0
      And "cover.total-save" <applies>

      Examples:
        | cover              | applies        |
        | behind total cover | applies        |
        | no cover           | does not apply |

  Rule: Glass is total cover
    The text does not mention obstacles that can be seen through. We read a closed window as a wall, since a spell
    also needs an open path and not just a view.

    @clause:cover.glass @for:attack,grapple,shove @reading
    Scenario: A pane of glass bars an attack
      Given the target is wholly behind glass
      Then it is not allowed: the glass is total cover

    @clause:cover.glass-save @for:save @reading
    Scenario: A pane of glass may spare the save
      Given the target is wholly behind glass
      Then note: As total cover it gives no bonus, but only an area of effect can reach behind it.

    Scenario Outline: A save behind a closed window
      Given a Dexterity save and <cover>
      When I make a saving throw
      Then the modifier is 0
      And "cover.glass-save" <applies>

      Examples:
        | cover               | applies        |
        | wholly behind glass | applies        |
        | no cover            | does not apply |

    Scenario: A shot through a closed window
      Given a ranged attack 30 feet away
      And the target is wholly behind glass
      When I attack
      Then it is not allowed
      And another reading would change the answer

  Rule: The GM judges what else is cover
    A corpse is no longer a creature. Like any object, it is cover if it hides at least half of the target.

    @clause:cover.object @group:cover-ac
    Scenario: A corpse or other object may be cover
      Given the target is behind a corpse or behind something that might be cover
      Then the GM may add to AC, typically +2

    @clause:cover.object-save @group:cover-save @for:save
    Scenario: A corpse or other object may help a Dexterity save
      Given a Dexterity save
      And the target is behind a corpse or behind something that might be cover
      Then the GM may add to the modifier, typically +2

    Scenario Outline: The call is listed, and not counted
      Given <cover>
      When I ask "<question>"
      Then "<clause>" <result>

      Examples:
        | question           | cover                                | clause            | result                         |
        | attack --melee     | behind a corpse                      | cover.object      | is the GM's call, typically +2 |
        | attack --melee     | behind something that might be cover | cover.object      | is the GM's call, typically +2 |
        | attack --melee     | no cover                             | cover.object      | does not apply                 |
        | save --ability dex | behind a corpse                      | cover.object-save | is the GM's call, typically +2 |
        | save --ability dex | behind something that might be cover | cover.object-save | is the GM's call, typically +2 |
        | save --ability dex | no cover                             | cover.object-save | does not apply                 |
        | save --ability con | behind a corpse                      | cover.object-save | does not apply                 |
